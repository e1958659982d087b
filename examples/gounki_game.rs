//! A game of Gounki through the library: a typed opening, then two computer players.

use std::error::Error;
use std::io::{self, Write};

use ludotheque::gounki::{Move, Position};
use ludotheque::{Analysis, Computer, Game, Record};

fn main() -> Result<(), Box<dyn Error>> {
    let mut out: io::StdoutLock = io::stdout().lock();
    let mut game: Record<Position> = Record::new(Position::start());
    for text in ["a2-b3", "g7-g6", "b2-b3", "h7-g6", "b3+b4-c5"] {
        game.play_text(text)?;
    }
    writeln!(out, "opening: {}", game.notation().join(" "))?;

    // An illegal move leaves the game as it was, and says which rule it breaks.
    if let Err(refusal) = game.play_text("a8-a7") {
        writeln!(out, "a8-a7 is refused: {refusal}")?;
    }

    let mut players: [Computer<Position>; 2] = [
        Computer::new("r4:nodes=20000", 1)?,
        Computer::new("r3:depth=3", 2)?,
    ];
    // The rules have no draw, so a program sets its own limit.
    while game.moves().len() < 500 {
        let player: &mut Computer<Position> = &mut players[game.position().turn().index()];
        let Some(analysis): Option<Analysis<Move>> = player.analyse(&game) else {
            break;
        };
        match analysis.mate() {
            Some(plies) => writeln!(out, "{:<12} ends in {plies:+}", analysis.best_move())?,
            None => writeln!(out, "{:<12} {:+}", analysis.best_move(), analysis.score())?,
        }
        game.play(analysis.best_move());
    }
    writeln!(out, "result: {:?}", game.outcome())?;
    Ok(())
}
