//! `--demo`: a game between two computers, slow enough to follow, with a commentary.

use std::io::{self, IsTerminal};
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use crate::awale::messages::{self, side_name};
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::awale::rules::sowing::Sowing;
use crate::cli::args::Args;
use crate::cli::manual::{Opt, Value};
use crate::cli::options::JSON;
use crate::cli::program::Invocation;
use crate::error::{Failure, Message};
use crate::game::{Game, Side};
use crate::i18n::{Lang, Localize, messages};
use crate::play::coach::Explain;
use crate::play::player::{MoveRequest, SeededPlayer};
use crate::play::player_spec::{PlayerKind, PlayerSpec, Settings};
use crate::play::view::{Scene, View};
use crate::play::{agent, cli, options};
use crate::random;
use crate::record::Record;
use crate::search::analysis::Analysis;
use crate::terminal::console::Console;
use crate::terminal::style::Line;

pub(crate) const DEMO: Opt = Opt::new(
    "demo",
    Value::None,
    "watch q play easy, or -b play -n, with a commentary",
    "regarder q contre easy, ou -b contre -n, avec un commentaire",
);
pub(crate) const PACE: Opt = Opt::new(
    "pace",
    Value::Named("MS"),
    "the pause after a move of --demo (default 1200 on a terminal)",
    "la pause après un coup de --demo (par défaut 1200 sur un terminal)",
);

pub(crate) fn run(invocation: &Invocation) -> Result<(), Failure> {
    let Invocation {
        args,
        console,
        seed,
    } = invocation;
    args.excludes(&DEMO, &[JSON])?;
    let (lang, pace): (Lang, Duration) = (console.lang(), pace(args)?);
    let settings: Settings = options::settings(args, Settings::default())?;
    let players: [PlayerSpec; 2] = options::players::<Position>(args, settings, ["q", "easy"])?;
    let computer = |side: Side| {
        let kind: Option<&PlayerKind> = players[side.index()].kind.as_ref();
        let kind: &PlayerKind = kind.ok_or_else(|| Failure::usage(agent::not_a_computer))?;
        SeededPlayer::new(kind, random::seed_of_job(*seed, side.number() as u64))
    };
    let mut computers: [SeededPlayer<Position>; 2] =
        [computer(Side::First)?, computer(Side::Second)?];
    let mut game: Record<Position> = cli::load(invocation)?;

    let labels: [String; 2] = players.each_ref().map(PlayerSpec::label);
    let opening: String = introduction(lang, &labels[0], &labels[1], game.position().rule().name());
    show(console, &game, &labels, vec![opening])?;
    let mut pause: Duration = 3 * pace;
    while game.outcome().is_none() {
        thread::sleep(pause);
        let analysis: Analysis<House> = computers[game.position().turn().index()]
            .think(&game, &MoveRequest::new(&AtomicBool::new(false)))
            .map_err(|fault| Failure::Trouble(Message::of(fault)))?;
        let captures: bool = game.position().captures(analysis.best_move()) > 0;
        pause = if captures { 2 * pace } else { pace };
        let notes: Vec<String> = commentary(&game, &analysis, lang);
        game.play(analysis.best_move());
        show(console, &game, &labels, notes)?;
    }
    console.say(&messages::ending(lang, game.position()))
}

fn pace(args: &Args) -> Result<Duration, Failure> {
    let usual: u64 = if io::stdout().is_terminal() { 1200 } else { 0 };
    Ok(Duration::from_millis(
        args.number(&PACE, 0..=60_000)?.unwrap_or(usual),
    ))
}

/// What a move does, and what it is for unless a capture speaks for itself.
fn commentary(game: &Record<Position>, analysis: &Analysis<House>, lang: Lang) -> Vec<String> {
    let (position, house): (&Position, House) = (game.position(), analysis.best_move());
    let sowing: Sowing = Sowing::of(position, house);
    let mover: &str = side_name(lang, position.turn());
    let mut notes: Vec<String> = vec![told(
        lang,
        game.moves().len() + 1,
        mover,
        house,
        &sowing.localize(lang),
    )];
    if sowing.captures.is_empty() {
        notes.push(purpose(
            lang,
            &Position::reason(game.line(), &analysis.variations[0], lang),
        ));
    }
    notes
}

fn show(
    console: &Console,
    game: &Record<Position>,
    players: &[String; 2],
    notes: Vec<String>,
) -> Result<(), Failure> {
    let scene: Scene<Position> = Scene {
        players: players.clone(),
        notes,
        ..Scene::of(game, console.display)
    };
    console.print(&[Position::draw(&scene), vec![Line::default()]].concat())
}

messages! {
    introduction(south: &str, north: &str, rule: &str) =>
        "South is {south} and North is {north} (rule: {rule}). Each in turn sows a house along the arrows. A last seed that makes 2 or 3 may capture, and 25 seeds win. Ctrl-C stops the show.",
        "Sud est {south} et Nord est {north} (règle : {rule}). Chacun à son tour sème une case dans le sens des flèches. Une dernière graine qui fait 2 ou 3 peut prendre, et 25 graines gagnent. Ctrl-C arrête la démonstration.";
    told(ply: usize, mover: &str, house: House, sowing: &str) =>
        "Move {ply}: {mover} plays {house}, which {sowing}.", "Coup {ply} : {mover} joue {house}, qui {sowing}.";
    purpose(reason: &str) => "It {reason}.", "Ce coup {reason}.";
}
