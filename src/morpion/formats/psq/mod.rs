//! The `.psq` game file of Piskvork and Gomocup: a header, `x,y,ms` counted from 1, and a footer.
//!
//! What the format cannot say goes on `#` lines after the footer, which other programs never reach.

mod footer;

use std::time::Duration;

use self::footer::Footer;
use super::setup::{self, FIRST_LINES, Key, Setup};
use crate::cli::options::MOVES;
use crate::error::Failure;
use crate::game::{Game, Side};
use crate::i18n::{Phrase, excerpt, messages};
use crate::morpion::rules::cell::{Cell, CellSet};
use crate::morpion::rules::notation::{cell_at, read_number};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::{Rule, Variant};
use crate::play::formats;
use crate::record::Record;
use crate::record::tree::MoveId;
use crate::storage::header;
use crate::storage::move_list::{Loaded, PastTheEnd};
use crate::storage::text::Text;

const MAGIC: &str = "Piskvorky";

/// The tag that keeps the header's `A:B`.
const PLAYER_TYPES: &str = "PlayerTypes";

/// How the header marks a person, and a program as tournaments do.
const PERSON: i64 = 0;
const PROGRAM: i64 = 11;

const HEADER: Phrase = Phrase::new(
    "a header such as \"Piskvorky 19x19, 11:11, 0\"",
    "un en-tête comme « Piskvorky 19x19, 11:11, 0 »",
);
const MOVE: Phrase = Phrase::new("a move such as 10,10,0", "un coup comme 10,10,0");

/// Whether a file starts as a `.psq` file, or is named so and looks like a damaged one.
pub(super) fn is_psq(text: &Text) -> bool {
    let top = || text.lines().take(FIRST_LINES).map(|(_, line)| line);
    let is_its_line = |line: &str| line.contains(':') || is_timed_move(line);
    top().any(is_header) || (text.has_extension("psq") && top().any(is_its_line))
}

/// The games of files that were put end to end.
pub(super) fn games(text: &Text) -> impl Iterator<Item = Text> {
    // A title goes with the first game.
    let mut has_begun: bool = text.all_lines().take(1).any(|(_, line)| is_header(line));
    text.split_before(move |line| is_header(line) && std::mem::replace(&mut has_begun, true))
}

fn is_header(line: &str) -> bool {
    after_magic(line).is_some()
}

fn after_magic(line: &str) -> Option<&str> {
    let (start, rest): (&str, &str) = line.split_at_checked(MAGIC.len())?;
    start.eq_ignore_ascii_case(MAGIC).then_some(rest)
}

/// `Piskvorky WxH, A:B, F`. Only the board is needed.
struct Header<'a> {
    line: usize,
    variant: Variant,
    player_types: Option<&'a str>,
    /// 0 if player 1 moved first, and 1 if player 2 did.
    opener: Option<&'a str>,
}

impl<'a> Header<'a> {
    fn read(text: &'a Text) -> Result<Header<'a>, Failure> {
        let (line, content): (usize, &str) = text
            .lines()
            .take(FIRST_LINES)
            .find(|(_, line)| is_header(line))
            .or(text.lines().next())
            .unwrap_or((1, ""));
        let mut parts = after_magic(content)
            .unwrap_or_default()
            .split(',')
            .map(str::trim);
        let (width, height): (i64, i64) = parts
            .next()
            .and_then(|board| board.split_once(['x', 'X', '×']))
            .and_then(|(width, height)| read_number(width).zip(read_number(height)))
            .ok_or_else(|| text.unexpected(line, content, HEADER))?;
        let variant: Variant = usize::try_from(width)
            .ok()
            .filter(|_| width == height)
            .and_then(|size| Variant::new(size).ok())
            .ok_or_else(|| text.refuse_line(line, move |lang| bad_board(lang, width, height)))?;
        Ok(Header {
            line,
            variant,
            player_types: parts.next(),
            opener: parts.next(),
        })
    }
}

/// A line of the moves.
struct Stone<'a> {
    line: usize,
    content: &'a str,
    cell: Cell,
    time: Duration,
}

struct Psq<'a> {
    header: Header<'a>,
    stones: Vec<Stone<'a>>,
    footer: Footer<'a>,
}

impl<'a> Psq<'a> {
    fn read(text: &'a Text) -> Result<Psq<'a>, Failure> {
        let header: Header = Header::read(text)?;
        let variant: Variant = header.variant;
        let mut stones: Vec<Stone> = Vec::new();
        let after = |line: usize| text.lines().skip_while(move |&(own, _)| own <= line);
        for (line, content) in after(header.line) {
            let Some([x, y, milliseconds]) = read_move(content) else {
                // The footer is free text, but a damaged move must not pass for the start of it.
                let is_cut_short: bool =
                    content.contains(',') && !content.contains(char::is_alphabetic);
                if is_cut_short || after(line).any(|(_, later)| is_timed_move(later)) {
                    return Err(text.unexpected(line, content, MOVE));
                }
                break;
            };
            let found: String = excerpt(content);
            let Some(cell) = cell_at(variant, y - 1, x - 1) else {
                return Err(
                    text.refuse_line(line, move |lang| off_board(lang, &found, variant.size()))
                );
            };
            let time: Duration = Duration::from_millis(milliseconds.try_into().unwrap_or(0));
            stones.push(Stone {
                line,
                content,
                cell,
                time,
            });
        }
        let footer: Footer =
            Footer::read(after(stones.last().map_or(header.line, |last| last.line)));
        Ok(Psq {
            header,
            stones,
            footer,
        })
    }
}

/// `x,y` or `x,y,ms`.
fn read_move(line: &str) -> Option<[i64; 3]> {
    let data: &str = line.split_once('#').map_or(line, |(data, _)| data);
    let numbers: Vec<i64> = data
        .splitn(4, ',')
        .map(read_number)
        .collect::<Option<_>>()?;
    match numbers[..] {
        [x, y] => Some([x, y, 0]),
        [x, y, milliseconds] => Some([x, y, milliseconds]),
        _ => None,
    }
}

fn is_timed_move(line: &str) -> bool {
    read_move(line).is_some() && line.matches(',').count() == 2
}

/// The `#` lines that end the file.
fn postscript(text: &Text) -> Text {
    let last: usize = text.lines().last().map_or(0, |(number, _)| number);
    setup::comments_after(text, last)
}

pub(super) fn set_up(text: &Text, setup: &mut Setup) -> Result<(), Failure> {
    let Psq { header, footer, .. } = Psq::read(text)?;
    setup.require_size(header.variant.size(), text, &MOVES)?;
    setup.apply_header(&postscript(text), &MOVES)?;
    match header.opener {
        // The stones that the moves follow say whose turn it is.
        _ if setup.has_stones() => {}
        Some("0") => setup.turn.impose(Side::First, text, &MOVES),
        Some("1") => setup.turn.impose(Side::Second, text, &MOVES),
        Some(other) => {
            let found: String = excerpt(other);
            text.note_line(header.line, move |lang| no_opener(lang, &found));
        }
        None => {}
    }
    if let Some(league) = footer.league {
        match footer::rule_of(league.name) {
            Some(rule) => setup.rule.impose(rule, text, &MOVES),
            None => setup::note_unplayed_rule(text, league.line, league.name, setup),
        }
    }
    Ok(())
}

pub(super) fn read(start: Position, text: &Text) -> Result<Loaded<Position>, Failure> {
    let text: Text = text.without_title(is_header);
    let Psq {
        header,
        stones,
        footer,
    } = Psq::read(&text)?;
    // In renju a cell may first have stood for a pass, so the rules alone can tell.
    if start.variant().rule() != Rule::Renju {
        check_distinct(&stones, &text)?;
    }
    let postscript: Text = postscript(&text);
    // A start that the file gives is also its first moves, for other programs to see.
    let is_of_the_start = |stone: &&Stone| start.stone(stone.cell).is_some();
    let given: usize = match Key::Start.field(&postscript) {
        Some(_) => stones.iter().take_while(is_of_the_start).count(),
        None => 0,
    };
    let moves = stones[given..]
        .iter()
        .map(|stone| (stone.line, stone.cell.to_string()));
    let mut loaded: Loaded<Position> = Loaded::from_moves(start, &text, moves, PastTheEnd::Ignore)?;

    let record: &mut Record<Position> = &mut loaded.record;
    let plies: usize = record.moves().len();
    for (ply, stone) in (1..=plies).zip(&stones[given..]) {
        record.go_to(ply);
        if let Some(annotation) = record.annotation_mut() {
            annotation.time = Some(stone.time);
        }
    }
    record.tags = footer.tags(plies);
    if let Some(types) = header.player_types {
        record.tags.push(PLAYER_TYPES, types);
    }
    formats::apply_stated_result(record, &postscript);
    if let Some((line, content)) = footer.stray {
        let found: String = excerpt(content);
        text.note_line(line, move |lang| stray_line(lang, &found));
    }
    Ok(loaded)
}

fn check_distinct(stones: &[Stone], text: &Text) -> Result<(), Failure> {
    let mut taken: CellSet = CellSet::default();
    for stone in stones {
        if taken.contains(stone.cell) {
            let found: String = excerpt(stone.content);
            return Err(text.refuse_line(stone.line, move |lang| played_twice(lang, &found)));
        }
        taken.insert(stone.cell);
    }
    Ok(())
}

/// Whether a tag is one of those that keep a header and a footer.
pub(super) fn is_own_tag(name: &str) -> bool {
    name == PLAYER_TYPES || footer::TAGS.contains(&name)
}

/// The file of a game between `players`. The stones that it started from, if any, open it.
pub(super) fn write(record: &Record<Position>, players: [&str; 2]) -> String {
    let start: &Position = record.start();
    let stones: Vec<Cell> = record.stones_in_order();
    let opener: Side = stones
        .first()
        .and_then(|&first| start.stone(first))
        .unwrap_or(start.turn());
    let (size, [one, two]): (usize, [i64; 2]) =
        (start.variant().size(), player_types(record, players));
    let mut file: String = format!("{MAGIC} {size}x{size}, {one}:{two}, {}\n", opener.index());

    // Only a game that came with its times has them written, so the same moves give the same file.
    let mut times: Vec<(Cell, Duration)> = Vec::new();
    let mut id: MoveId = record.current();
    while let Some(step) = record.tree().step(id)
        && footer::tag(record, PLAYER_TYPES).is_some()
    {
        times.extend(step.annotation.time.map(|time| (step.mv, time)));
        id = record.tree().parent(id);
    }
    for cell in stones {
        let time: Option<&(Cell, Duration)> = times.iter().find(|&&(own, _)| own == cell);
        let milliseconds: u128 = time.map_or(0, |(_, time)| time.as_millis());
        file += &format!("{},{},{milliseconds}\n", cell.col() + 1, cell.row() + 1);
    }

    let unsaid: &[Key] = match start.stone_count() {
        0 => &[Key::Connect],
        _ => &[Key::Connect, Key::Start, Key::Turn],
    };
    let mut fields: Vec<(&str, String)> = setup::fields(start, unsaid);
    fields.extend(formats::result_field(record));
    file + &footer::write(record) + &header::write(&fields)
}

/// The header's `A:B`. A program that played in the file that was loaded is still named as one.
fn player_types(record: &Record<Position>, players: [&str; 2]) -> [i64; 2] {
    let loaded: &str = footer::tag(record, PLAYER_TYPES).unwrap_or_default();
    let mut loaded = loaded.split(':').map(read_number);
    players.map(|player| match loaded.next().flatten() {
        Some(level @ 1..) => level,
        _ if player.eq_ignore_ascii_case("h") => PERSON,
        _ => PROGRAM,
    })
}

messages! {
    bad_board(width: i64, height: i64) =>
        "the board is {width}x{height}, expected a square from 3x3 to 26x26",
        "le plateau mesure {width}x{height}, or il faut un carré de 3x3 à 26x26";
    off_board(found: &str, size: usize) =>
        "\"{found}\" is off the board: this format counts from 1 to {size}",
        "« {found} » est hors du plateau : ce format compte de 1 à {size}";
    played_twice(found: &str) =>
        "\"{found}\" names a cell that is taken, expected an empty one",
        "« {found} » désigne une case déjà prise, or il faut une case vide";
    no_opener(found: &str) =>
        "\"{found}\" is skipped: the player who opens is 0 or 1", "« {found} » est ignoré : le joueur qui commence se note 0 ou 1";
    stray_line(found: &str) =>
        "\"{found}\" is no part of a footer, and is skipped with any such lines after it",
        "« {found} » n'a pas sa place en fin de fichier : cette ligne et ses semblables sont ignorées";
}
