//! The network in floating point, with the gradient of its errors and the steps that lessen them.

use rand::RngExt;

use super::adam::Adam;
use super::selfplay::Lesson;
use crate::chance::Chance;
use crate::morpion::engine::network::{Head, Network, PATTERNS, POOLING, TRAITS};
use crate::morpion::engine::vectors::{Row, Vectors, swap_halves};
use crate::morpion::shape::{Arm, Shape};
use crate::morpion::variant::Variant;

/// How much an error in the worth counts, beside one in the choice of a move.
const WORTH_WEIGHT: f32 = 4.0;

/// A pattern's vector is the sum of two learnt parts: its own, which it shares with its mirror
/// image, and that of its shape, from which a rare pattern learns.
const PARTS: usize = PATTERNS + Shape::Five as usize + 1;

fn parts_of(pattern: usize) -> [usize; 2] {
    let (back, forth): (usize, usize) = ((pattern % 32).max(1), (pattern / 32).max(1));
    let shape: Shape = Shape::between(back as Arm, forth as Arm, Variant::LARGE);
    [
        back.min(forth) * 32 + back.max(forth),
        PATTERNS + shape as usize,
    ]
}

/// Sums of cross-entropies, and what they are sums of.
#[derive(Default)]
pub(super) struct Errors {
    worth: f32,
    worths: u32,
    choice: f32,
    choices: u32,
}

impl Errors {
    /// The mean error in the chance of winning.
    pub(super) fn worth(&self) -> f32 {
        self.worth / self.worths.max(1) as f32
    }

    /// The mean error in the choice of a move.
    pub(super) fn choice(&self) -> f32 {
        self.choice / self.choices.max(1) as f32
    }
}

/// Weights, or the gradient of the error with respect to them.
#[repr(C, align(64))]
struct Weights {
    patterns: [Row; PATTERNS],
    head: Head,
}

impl Weights {
    fn zero() -> Box<Weights> {
        Box::new(Weights {
            patterns: [[0.0; TRAITS]; PATTERNS],
            head: Head([[0.0; TRAITS]; Head::ROWS]),
        })
    }
}

pub(super) struct Student {
    parts: Vec<Row>,
    parts_of: Vec<[usize; 2]>,
    weights: Box<Weights>,
    optimisers: [Adam; 2],
    vectors: Vectors,
}

impl Student {
    pub(super) fn new(chance: &mut Chance) -> Student {
        let mut student: Student = Student {
            parts: vec![[0.0; TRAITS]; PARTS],
            parts_of: (0..PATTERNS).map(parts_of).collect(),
            weights: Weights::zero(),
            optimisers: [PARTS * TRAITS, Head::ROWS * TRAITS].map(Adam::new),
            vectors: Vectors::detect(),
        };
        let (own, shared): (&mut [Row], &mut [Row]) = student.parts.split_at_mut(PATTERNS);
        let head: &mut [f32] = student.weights.head.0.as_flattened_mut();
        for (weights, spread) in [
            (own.as_flattened_mut(), 0.02),
            (shared.as_flattened_mut(), 0.15),
            (head, 0.15),
        ] {
            weights.fill_with(|| chance.random_range(-spread..spread));
        }
        student.add_up_parts();
        student
    }

    pub(super) fn network(&self) -> Network {
        Network::new(&self.weights.patterns, self.weights.head.clone())
    }

    /// The errors on some lessons, from which nothing is learnt.
    pub(super) fn examine(&self, lessons: &[Lesson]) -> Errors {
        self.gradient(lessons.iter()).1
    }

    /// One step towards the answers of a batch.
    pub(super) fn study<'a>(&mut self, batch: impl Iterator<Item = &'a Lesson>, rate: f32) {
        let (gradient, _): (Box<Weights>, Errors) = self.gradient(batch);
        let mut of_parts: Vec<Row> = vec![[0.0; TRAITS]; PARTS];
        for (of_pattern, parts) in gradient.patterns.iter().zip(&self.parts_of) {
            for &part in parts {
                self.vectors
                    .add_scaled(&mut of_parts[part], 1.0, of_pattern);
            }
        }
        self.optimisers[0].step(self.parts.as_flattened_mut(), of_parts.as_flattened(), rate);
        self.optimisers[1].step(
            self.weights.head.0.as_flattened_mut(),
            gradient.head.0.as_flattened(),
            rate,
        );
        self.add_up_parts();
    }

    fn add_up_parts(&mut self) {
        for (vector, &[own, shared]) in self.weights.patterns.iter_mut().zip(&self.parts_of) {
            *vector = self.parts[own];
            self.vectors.add_scaled(vector, 1.0, &self.parts[shared]);
        }
    }

    fn gradient<'a>(&self, lessons: impl Iterator<Item = &'a Lesson>) -> (Box<Weights>, Errors) {
        let mut pass: Pass = Pass {
            weights: &self.weights,
            gradient: Weights::zero(),
            errors: Errors::default(),
            traits: Vec::new(),
            blames: Vec::new(),
            vectors: self.vectors,
        };
        self.vectors.run(
            #[inline(always)]
            || {
                for lesson in lessons {
                    pass.add(lesson);
                }
            },
        );
        (pass.gradient, pass.errors)
    }
}

/// The way through the network and back, for one lesson after another.
struct Pass<'a> {
    weights: &'a Weights,
    gradient: Box<Weights>,
    errors: Errors,
    /// The traits of each cell of the lesson.
    traits: Vec<Row>,
    /// For each move to choose among, its likelihood less what that should be.
    blames: Vec<f32>,
    vectors: Vectors,
}

impl Pass<'_> {
    #[inline(always)]
    fn add(&mut self, lesson: &Lesson) {
        let head: &Head = &self.weights.head;
        let pooled: Row = self.read_cells(lesson);
        let units: Row = head.units(&pooled, self.vectors);
        let query: Row = head.query(&units, self.vectors);

        let of_query: Row = self.blame_choice(lesson.choices, &query);
        let of_query_rows: &mut [Row] = &mut self.gradient.head.0[Head::QUERY];
        let mut of_units: Row = back_through(
            &head.0[Head::QUERY],
            of_query_rows,
            &units,
            &of_query,
            self.vectors,
        );
        if let Some(worth) = lesson.worth {
            let blame: f32 = self.blame_worth(worth, &units);
            self.vectors
                .add_scaled(&mut of_units, blame, &head.0[Head::WORTH]);
        }
        let of_layer: &mut [Row] = &mut self.gradient.head.0[Head::LAYER];
        let of_units: Row = self.vectors.where_active(&of_units, &units);
        let of_pooled: Row = back_through(
            &head.0[Head::LAYER],
            of_layer,
            &pooled,
            &of_units,
            self.vectors,
        );
        self.blame_cells(lesson, &of_pooled.map(|blame| blame * POOLING), &query);
    }

    /// Finds the traits of each cell, and pools them.
    #[inline(always)]
    fn read_cells(&mut self, lesson: &Lesson) -> Row {
        let mut pooled: Row = [0.0; TRAITS];
        self.traits.clear();
        for [ours, theirs] in &lesson.cells {
            let mut sum: Row = [0.0; TRAITS];
            for &pattern in theirs {
                self.vectors.add_scaled(
                    &mut sum,
                    1.0,
                    &self.weights.patterns[usize::from(pattern)],
                );
            }
            sum = swap_halves(&sum);
            for &pattern in ours {
                self.vectors.add_scaled(
                    &mut sum,
                    1.0,
                    &self.weights.patterns[usize::from(pattern)],
                );
            }
            let traits: Row = self.vectors.where_active(&sum, &sum);
            self.vectors.add_scaled(&mut pooled, POOLING, &traits);
            self.traits.push(traits);
        }
        pooled
    }

    /// The gradient with respect to the query. The best move is the first.
    #[inline(always)]
    fn blame_choice(&mut self, choices: usize, query: &Row) -> Row {
        let mut of_query: Row = [0.0; TRAITS];
        self.blames.clear();
        for traits in &self.traits[..choices] {
            self.blames.push(self.vectors.dot(traits, query));
        }
        let Some(highest) = self.blames.iter().copied().reduce(f32::max) else {
            return of_query;
        };
        for blame in &mut self.blames {
            *blame = (*blame - highest).max(-30.0).exp();
        }
        let total: f32 = self.blames.iter().sum();
        self.blames.iter_mut().for_each(|blame| *blame /= total);
        self.errors.choice -= self.blames[0].ln();
        self.errors.choices += 1;
        self.blames[0] -= 1.0;
        for (traits, &blame) in self.traits.iter().zip(&self.blames) {
            self.vectors.add_scaled(&mut of_query, blame, traits);
        }
        of_query
    }

    /// The gradient with respect to the log-odds of winning.
    #[inline(always)]
    fn blame_worth(&mut self, worth: f32, units: &Row) -> f32 {
        let guess: f32 =
            logistic(self.weights.head.worth(units, self.vectors)).clamp(1e-6, 1.0 - 1e-6);
        self.errors.worth -= worth * guess.ln() + (1.0 - worth) * (1.0 - guess).ln();
        self.errors.worths += 1;
        let blame: f32 = WORTH_WEIGHT * (guess - worth);
        self.vectors
            .add_scaled(&mut self.gradient.head.0[Head::WORTH], blame, units);
        blame
    }

    #[inline(always)]
    fn blame_cells(&mut self, lesson: &Lesson, of_any_cell: &Row, query: &Row) {
        for (index, [ours, theirs]) in lesson.cells.iter().enumerate() {
            let mut blame: Row = *of_any_cell;
            self.vectors.add_scaled(
                &mut blame,
                self.blames.get(index).copied().unwrap_or(0.0),
                query,
            );
            let blame: Row = self.vectors.where_active(&blame, &self.traits[index]);
            self.blame_patterns(ours, &blame);
            self.blame_patterns(theirs, &swap_halves(&blame));
        }
    }

    #[inline(always)]
    fn blame_patterns(&mut self, patterns: &[u16; 4], blame: &Row) {
        for &pattern in patterns {
            self.vectors.add_scaled(
                &mut self.gradient.patterns[usize::from(pattern)],
                1.0,
                blame,
            );
        }
    }
}

/// Adds to the gradient of a layer's rows, bias last, and returns that of its input.
#[inline(always)]
fn back_through(
    rows: &[Row],
    of_rows: &mut [Row],
    input: &Row,
    of_output: &Row,
    vectors: Vectors,
) -> Row {
    let mut of_input: Row = [0.0; TRAITS];
    for index in 0..TRAITS {
        vectors.add_scaled(&mut of_rows[index], input[index], of_output);
        of_input[index] = vectors.dot(&rows[index], of_output);
    }
    vectors.add_scaled(&mut of_rows[TRAITS], 1.0, of_output);
    of_input
}

pub(super) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
