//! The strategy that plays its most promising guesses out to the end: a beam search.
//!
//! The cost of a set of codes is the number of guesses needed to find each, added up. Every guess
//! gets an estimate of its cost from the sizes of its parts. The best few are then given their true
//! cost, by choosing in the same way within each part.

use rayon::prelude::*;

use super::batch::{Batch, MAX_REPLIES, reply, reply_count};
use super::progress::{Monitor, Stopped};
use super::symmetry::Symmetry;
use crate::mastermind::rules::code::{Code, DigitSet};
use crate::mastermind::rules::variant::Rules;
use crate::search::simd::Simd;

/// The most codes that it plays with: those of 5x8.
pub(crate) const MOST_CODES: usize = 32_768;

/// How many guesses are played out, for a set of up to so many codes.
type Widths = &'static [(usize, usize)];

/// The work of the levels multiplies, so the larger sets get fewer.
const WIDE: Widths = &[(200, 8), (1500, 4), (VERY_MANY, 3)];

/// The guesses for a set of very many codes are compared with the estimate alone to follow them.
const NARROW: Widths = &[(VERY_MANY, 1), (MOST_CODES, 4)];
const VERY_MANY: usize = 10_000;

/// In a set this large the guesses are played out side by side, and progress is reported.
const SHARED_FROM: usize = 500;

/// A part's estimated cost is a guess for each code, and for each code beyond one of these sizes
/// so many hundredths more: about 0.3 each time that the size doubles.
const SURCHARGES: [(u16, u32); 11] = [
    (1, 105),
    (4, 20),
    (8, 25),
    (16, 35),
    (32, 30),
    (64, 30),
    (128, 30),
    (256, 30),
    (512, 30),
    (1024, 45),
    (4096, 45),
];
const WHOLE_GUESS: u32 = 100;

/// The guesses that are estimated together. With fewer, the compiler gives up its vector code.
const LANES: usize = 128;
type Counts = [u16; LANES];

#[derive(Clone)]
pub(super) struct Beam {
    rules: Rules,
    widths: Widths,
    guesses: Vec<Code>,
    batch: Batch<LANES>,
}

/// A guess and its cost. The least is the best: among equals, one that may win, then the lowest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Costed {
    cost: u32,
    cannot_win: bool,
    guess: Code,
}

impl Beam {
    pub(super) fn new(rules: Rules) -> Beam {
        let guesses: Vec<Code> = rules.codes();
        Beam {
            rules,
            widths: WIDE,
            batch: Batch::new(rules, &guesses),
            guesses,
        }
    }

    /// The best guess that it finds against the codes that fit the answers to `played`.
    pub(super) fn best(
        &self,
        codes: &[Code],
        played: &[Code],
        monitor: Monitor,
    ) -> Result<Code, Stopped> {
        let best: Costed = if codes.len() > VERY_MANY {
            Beam {
                widths: NARROW,
                ..self.clone()
            }
            .solve(codes, played, monitor)?
        } else {
            self.solve(codes, played, monitor)?
        };
        Ok(best.guess)
    }

    fn solve(&self, codes: &[Code], played: &[Code], monitor: Monitor) -> Result<Costed, Stopped> {
        if let Some(best) = self.unbeatable(codes) {
            return Ok(best);
        }
        let shortlist: Vec<Costed> = self.shortlist(codes, played);
        let play_out = |option: Costed, to_beat: u32, monitor: Monitor| {
            let cost: u32 = self.cost_of_guess(option.guess, codes, played, to_beat, monitor)?;
            Ok(Costed { cost, ..option })
        };
        let unplayed: Costed = Costed {
            cost: u32::MAX,
            ..shortlist[0]
        };
        if codes.len() >= SHARED_FROM {
            let options = shortlist.par_iter().enumerate();
            return options
                .map(|(rank, &option)| {
                    play_out(option, u32::MAX, monitor.share(rank, 1, shortlist.len()))
                })
                .try_reduce(|| unplayed, |one, other| Ok(one.min(other)));
        }
        shortlist
            .iter()
            .try_fold(unplayed, |best: Costed, &option| {
                // A tie is worth finding only for a guess that may win.
                let to_beat: u32 = best
                    .cost
                    .saturating_add(u32::from(best.cannot_win && !option.cannot_win));
                let option: Costed = play_out(option, to_beat, Monitor::none())?;
                Ok(if option.cost < to_beat { option } else { best })
            })
    }

    /// The cost of the codes if `guess` comes next; or, once that cannot be less than `to_beat`, a
    /// cost that is not.
    fn cost_of_guess(
        &self,
        guess: Code,
        codes: &[Code],
        played: &[Code],
        to_beat: u32,
        monitor: Monitor,
    ) -> Result<u32, Stopped> {
        let mut parts: [Vec<Code>; MAX_REPLIES] = std::array::from_fn(|_| Vec::new());
        for &code in codes.iter().filter(|&&code| code != guess) {
            parts[usize::from(reply(code.score(guess)))].push(code);
        }
        let mut cost: u32 =
            codes.len() as u32 + parts.iter().map(|part| least_cost(part.len())).sum::<u32>();
        let (played, mut done): (Vec<Code>, usize) = ([played, &[guess]].concat(), 0);
        for part in parts.iter().filter(|part| part.len() > 2) {
            if cost >= to_beat {
                break;
            }
            let step: Monitor = monitor.share(done, part.len(), codes.len());
            step.report()?;
            cost += self.solve(part, &played, step)?.cost - least_cost(part.len());
            done += part.len();
        }
        Ok(cost)
    }

    /// A code that tells the others apart, but for one pair at most. No other guess does better.
    fn unbeatable(&self, codes: &[Code]) -> Option<Costed> {
        if codes.len() > reply_count(self.rules.length()) + 1 {
            return None;
        }
        let costed = |&guess: &Code| {
            let replies: u64 = codes
                .iter()
                .fold(0, |set, code| set | 1 << reply(code.score(guess)));
            let pairs: u32 = codes.len() as u32 - replies.count_ones();
            (pairs <= 1).then(|| Costed {
                cost: least_cost(codes.len()) + pairs,
                cannot_win: false,
                guess,
            })
        };
        codes.iter().filter_map(costed).min()
    }

    /// The guesses with the least estimates, the best first. Their `cost` is that estimate.
    fn shortlist(&self, codes: &[Code], played: &[Code]) -> Vec<Costed> {
        let symmetry: Symmetry =
            Symmetry::new(self.rules, played, DigitSet::of(codes.iter().copied()));
        let band = self.widths.iter().find(|&&(most, _)| codes.len() <= most);
        let (width, win): (usize, usize) = (
            band.map_or(1, |&(_, width)| width),
            reply_count(self.rules.length()) - 1,
        );
        let mut shortlist: Vec<Costed> = Vec::with_capacity(width + 1);
        let mut to_beat: u32 = u32::MAX;
        let mut guesses = self.guesses.chunks(LANES);
        Simd::detect().run(
            #[inline(always)]
            || {
                self.batch.split_each(
                    codes,
                    #[inline(always)]
                    |sizes: &[Counts]| {
                        let (costs, guesses): ([u32; LANES], &[Code]) = (
                            estimates(sizes, codes.len()),
                            guesses.next().unwrap_or_default(),
                        );
                        if costs.iter().fold(u32::MAX, |least, &cost| least.min(cost)) >= to_beat {
                            return;
                        }
                        for (lane, &guess) in guesses.iter().enumerate() {
                            // A guess that splits nothing would be played out for ever.
                            let splits = || {
                                sizes
                                    .iter()
                                    .all(|part| usize::from(part[lane]) < codes.len())
                            };
                            if costs[lane] < to_beat && splits() && symmetry.is_lowest(guess) {
                                let option: Costed = Costed {
                                    cost: costs[lane],
                                    cannot_win: sizes[win][lane] == 0,
                                    guess,
                                };
                                shortlist
                                    .insert(shortlist.partition_point(|own| *own < option), option);
                                shortlist.truncate(width);
                                to_beat =
                                    shortlist.get(width - 1).map_or(u32::MAX, |last| last.cost);
                            }
                        }
                    },
                )
            },
        );
        shortlist
    }
}

/// The cost of a set if its first guess wins or tells which code is next.
fn least_cost(codes: usize) -> u32 {
    (2 * codes as u32).saturating_sub(1)
}

/// For each guess of a block, its estimated cost in hundredths, less what all guesses share.
#[inline(always)]
fn estimates(sizes: &[Counts], codes: usize) -> [u32; LANES] {
    let (wins, parts): (&Counts, &[Counts]) = sizes.split_last().expect("a guess can win");
    let mut costs: [u32; LANES] = [WHOLE_GUESS; LANES];
    for lane in 0..LANES {
        costs[lane] -= WHOLE_GUESS * u32::from(wins[lane]);
    }
    for &(size, surcharge) in SURCHARGES
        .iter()
        .take_while(|&&(size, _)| usize::from(size) < codes)
    {
        let mut beyond: Counts = [0; LANES];
        for part in parts {
            for lane in 0..LANES {
                beyond[lane] = beyond[lane].wrapping_add(part[lane].saturating_sub(size));
            }
        }
        for lane in 0..LANES {
            costs[lane] = costs[lane].wrapping_add(surcharge.wrapping_mul(beyond[lane].into()));
        }
    }
    costs
}
