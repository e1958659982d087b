//! `.rawvf`, a replay as text: lines of `Key: value`, the board, then one event a line.

use std::borrow::Cow;

use super::events::{Pixel, ReplayBuilder, USUAL_SIDE, pixel_of};
use super::fault::{BOARD, EVENTS, ReplayFault};
use crate::demineur::formats::rows::rows_of;
use crate::demineur::rules::figures::Figures;
use crate::demineur::rules::game::Status;
use crate::demineur::rules::mouse::Button::{Left, Middle, Right};
use crate::demineur::rules::mouse::MouseAction::{Move, Press, Release, ShiftPress};
use crate::demineur::rules::replay::Happening::{self, Mouse, ToggleQuestionMarks};
use crate::demineur::rules::replay::{Mode, Recording};
use crate::demineur::rules::{Board, Size};
use crate::i18n::{Phrase, excerpt};
use crate::storage::text;

const SIGNATURE: &str = "RawVF_Version";

/// Some programs start their clock at one second, or round it up.
const TIME_SLACK_MILLIS: i64 = 1000;

const CODES: [(&str, Happening); 9] = [
    ("mv", Mouse(Move)),
    ("lc", Mouse(Press(Left))),
    ("lr", Mouse(Release(Left))),
    ("rc", Mouse(Press(Right))),
    ("rr", Mouse(Release(Right))),
    ("mc", Mouse(Press(Middle))),
    ("mr", Mouse(Release(Middle))),
    ("sc", Mouse(ShiftPress)),
    ("mt", ToggleQuestionMarks),
];
const MODES: [(&str, Mode); 3] = [
    ("Classic", Mode::Standard),
    ("UPK", Mode::KnownBoard),
    ("Cheat", Mode::Aided),
];

const NUMBER: Phrase = Phrase::new("a whole number", "un nombre entier");
const SIDE: Phrase = Phrase::new("a cell of 1 pixel or more", "une case de 1 pixel ou plus");
const ROW: Phrase = Phrase::new(
    "a row of * and 0, as wide as the header says",
    "une rangée de * et de 0, de la largeur que donne l'en-tête",
);
const EVENT: Phrase = Phrase::new(
    "an event such as \"1.250 lc 3 2 (40 24)\"",
    "un événement comme « 1.250 lc 3 2 (40 24) »",
);

/// A line that is not blank, with its number.
type NumberedLine<'a> = (usize, &'a str);

pub(super) fn is_signed(file: &[u8]) -> bool {
    let start: &[u8] = file
        .strip_prefix(b"\xef\xbb\xbf")
        .unwrap_or(file)
        .trim_ascii_start();
    start
        .get(..SIGNATURE.len())
        .is_some_and(|word| word.eq_ignore_ascii_case(SIGNATURE.as_bytes()))
}

pub(super) fn read(file: &[u8]) -> Result<Recording, ReplayFault> {
    let text: Cow<str> = text::decode(file);
    let mut lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty());
    let is_board = |(_, line): &NumberedLine| line.eq_ignore_ascii_case("Board:");
    let header: Header = Header(lines.clone().take_while(|line| !is_board(line)).collect());
    let size: Size = Size::new(header.number("Height")?, header.number("Width")?)?;
    let stated: usize = header.number("Mines")?;
    let side: usize = match header.field("SquareSize") {
        Some(field) => field
            .1
            .parse()
            .ok()
            .filter(|&side| side > 0)
            .ok_or_else(|| unexpected(field, SIDE))?,
        None => USUAL_SIDE,
    };
    let mode: Mode = MODES
        .iter()
        .find(|(name, _)| header.says("Mode", name))
        .map_or(Mode::Standard, |&(_, mode)| mode);

    lines
        .find(is_board)
        .ok_or(ReplayFault::MissingLine("Board"))?;
    let mut bombs: Vec<bool> = Vec::with_capacity(size.cells());
    for _ in 0..size.rows() {
        let line @ (_, row): NumberedLine = lines.next().ok_or(ReplayFault::CutShort(BOARD))?;
        if row.len() != size.cols() || !row.bytes().all(|cell| matches!(cell, b'*' | b'0'..=b'8')) {
            return Err(unexpected(line, ROW));
        }
        bombs.extend(row.bytes().map(|cell| cell == b'*'));
    }

    let mut builder: ReplayBuilder = ReplayBuilder::new(size, &bombs, stated, mode, side)?;
    builder.replay.has_super_click = header.says("SuperClick", "On");
    builder.replay.has_question_marks = header.says("Marks", "On");
    for line in lines {
        let mut words = line.1.split_whitespace();
        let (time, code): (&str, &str) = (
            words.next().unwrap_or_default(),
            words.next().unwrap_or_default(),
        );
        // Other lines tell what the program showed, which the clicks already settle.
        let Some(&(_, what)) = CODES.iter().find(|(own, _)| own.eq_ignore_ascii_case(code)) else {
            continue;
        };
        let pixel: Option<Pixel> =
            read_pixel(line.1).or((what == ToggleQuestionMarks).then_some([0, 0]));
        let (millis, pixel): (i64, Pixel) = read_millis(time)
            .zip(pixel)
            .ok_or_else(|| unexpected(line, EVENT))?;
        builder.push(millis, what, pixel)?;
    }
    let recording: Recording = builder.play()?;
    check_end(&header, &recording)?;
    Ok(recording)
}

/// The format has no closing line, so only the header can show that events are missing.
fn check_end(header: &Header, recording: &Recording) -> Result<(), ReplayFault> {
    let says = |words: &[&str]| words.iter().any(|word| header.says("Status", word));
    let (says_won, says_lost): (bool, bool) = (says(&["won", "win"]), says(&["lost", "loss"]));
    let stated: Option<i64> = header.field("Time").and_then(|(_, time)| read_millis(time));
    let lasts_longer: bool = stated.is_some_and(|stated| {
        stated > recording.figures().millis.cast_signed() + TIME_SLACK_MILLIS
    });
    match outcome(recording) {
        None if says_won || says_lost || lasts_longer => Err(ReplayFault::CutShort(EVENTS)),
        Some(Status::Lost) if says_won => Err(ReplayFault::NotWon),
        _ => Ok(()),
    }
}

/// How the clicks end the game, if they do.
fn outcome(Recording { game, .. }: &Recording) -> Option<Status> {
    Some(game.status()).filter(|&status| status == Status::Won || game.fatal_bomb().is_some())
}

/// The lines above the board.
struct Header<'a>(Vec<NumberedLine<'a>>);

impl<'a> Header<'a> {
    fn field(&self, key: &str) -> Option<NumberedLine<'a>> {
        self.0.iter().find_map(|&(number, line)| {
            let (own, value): (&str, &str) = line.split_once(':')?;
            own.trim()
                .eq_ignore_ascii_case(key)
                .then_some((number, value.trim()))
        })
    }

    fn number(&self, key: &'static str) -> Result<usize, ReplayFault> {
        let field: NumberedLine = self.field(key).ok_or(ReplayFault::MissingLine(key))?;
        field.1.parse().map_err(|_| unexpected(field, NUMBER))
    }

    fn says(&self, key: &str, value: &str) -> bool {
        self.field(key)
            .is_some_and(|(_, own)| own.eq_ignore_ascii_case(value))
    }
}

fn unexpected((line, found): NumberedLine, expected: Phrase) -> ReplayFault {
    ReplayFault::BadLine {
        line,
        found: excerpt(found),
        expected,
    }
}

fn read_millis(seconds: &str) -> Option<i64> {
    let seconds: f64 = seconds.replace(',', ".").parse().ok()?;
    seconds
        .is_finite()
        .then(|| (1000.0 * seconds).round() as i64)
}

/// The two numbers in a line's first brackets.
fn read_pixel(line: &str) -> Option<Pixel> {
    let (inside, _): (&str, &str) = line.split_once('(')?.1.split_once(')')?;
    let (x, y): (&str, &str) = inside.trim().split_once(char::is_whitespace)?;
    Some([x.parse().ok()?, y.trim().parse().ok()?])
}

pub(super) fn write(recording: &Recording) -> Vec<u8> {
    let (board, figures): (&Board, Figures) = (recording.game.board(), recording.figures());
    let size: Size = board.size();
    let level: &str = match (size.rows(), size.cols(), board.bombs()) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (16, 30, 99) => "Expert",
        _ => "Custom",
    };
    let (mode, _): (&str, Mode) = MODES
        .into_iter()
        .find(|&(_, mode)| mode == recording.mode)
        .unwrap_or(MODES[0]);
    let mut lines: Vec<String> = vec![
        format!("{SIGNATURE}: Rev6"),
        "Program: Ludotheque".to_owned(),
        format!("Version: {}", env!("CARGO_PKG_VERSION")),
        format!("Level: {level}"),
        format!("Width: {}", size.cols()),
        format!("Height: {}", size.rows()),
        format!("Mines: {}", board.bombs()),
        "Marks: Off".to_owned(),
        format!("Time: {:.3}", figures.seconds()),
        format!("BBBV: {}", figures.bbbv),
        format!("Mode: {mode}"),
    ];
    lines.extend(outcome(recording).map(|status| {
        format!(
            "Status: {}",
            if status == Status::Won { "won" } else { "lost" }
        )
    }));
    lines.push("Board:".to_owned());
    lines.extend(rows_of(
        size,
        |spot| if board[spot].is_bomb() { '*' } else { '0' },
    ));
    lines.push("Events:".to_owned());
    for (millis, action, spot) in recording.actions() {
        let [x, y]: Pixel = pixel_of(spot, size);
        let [col, row]: Pixel = [x, y].map(|pixels| pixels / USUAL_SIDE as i64 + 1);
        let code = CODES.iter().find(|(_, what)| *what == Mouse(action));
        lines.extend(code.map(|(code, _)| {
            format!(
                "{}.{:03} {code} {col} {row} ({x} {y})",
                millis / 1000,
                millis % 1000
            )
        }));
    }
    (lines.join("\n") + "\n").into_bytes()
}
