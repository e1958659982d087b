//! Writes an Awalé agent of one's own, and matches it against the built-in players.
//!
//! Run it with `cargo run --release --example awale_agent`.

use std::error::Error;
use std::io::{self, Write};

use ludotheque::awale::{House, Position};
use ludotheque::{Agent, Computer, Game, Record, Side, Tally, play_match};

/// Captures what it can, and leaves as few of its houses open to capture as it can.
struct Wary;

impl Agent<Position> for Wary {
    fn choose(&mut self, game: &Record<Position>) -> Option<House> {
        let position: &Position = game.position();
        let me: Side = position.turn();
        position.legal_moves().into_iter().max_by_key(|&house| {
            let mut after: Position = *position;
            after.play(house);
            let is_open =
                |house: &House| house.owner() == me && matches!(after.seeds(*house), 1 | 2);
            2 * i32::from(after.store(me)) - House::all().filter(is_open).count() as i32
        })
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    // Any player that the command line knows will do.
    for name in ["r1", "easy", "r3:depth=4,heuristic=1", "q"] {
        let mut opponent: Computer<Position> = Computer::new(name, 0)?;
        let tally: Tally = play_match(&Position::default(), &mut Wary, &mut opponent, 100, 1);
        let Tally {
            wins,
            draws,
            losses,
            ..
        } = tally;
        writeln!(
            io::stdout(),
            "against {name:<24}{wins:>4} won{draws:>4} drawn{losses:>4} lost   Elo {:+.0} ± {:.0}",
            tally.elo(),
            tally.elo_margin()
        )?;
    }
    Ok(())
}
