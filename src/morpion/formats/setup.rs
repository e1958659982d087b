//! The start of a game, as the options and the files settle it between them.

use crate::cli::args::Args;
use crate::cli::manual::Opt;
use crate::error::{Failure, Message};
use crate::game::{Game, Side};
use crate::i18n::{Localize, excerpt, messages};
use crate::morpion::program::options::{self, CONNECT, RULE, SIZE};
use crate::morpion::rules::diagram::{PositionError, letter, marks};
use crate::morpion::rules::position::Position;
use crate::morpion::rules::variant::{Rule, Variant, VariantError};
use crate::play::options::{POSITION, TURN};
use crate::storage::header::{self, Field};
use crate::storage::text::Text;

/// The data start among the first so many lines, a title being allowed.
pub(super) const FIRST_LINES: usize = 4;

/// What a `# key: value` line can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Size,
    Connect,
    Rule,
    Start,
    Turn,
}

impl Key {
    pub(super) const ALL: [Key; 5] = [Key::Size, Key::Connect, Key::Rule, Key::Start, Key::Turn];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Key::Size => "size",
            Key::Connect => "connect",
            Key::Rule => "rule",
            Key::Start => "start",
            Key::Turn => "turn",
        }
    }

    pub(super) fn field(self, text: &Text) -> Option<Field<'_>> {
        header::field(text, self.name())
    }

    /// Its value for a start, unless that goes without saying.
    fn value(self, start: &Position) -> Option<String> {
        let variant: Variant = start.variant();
        let usual: Variant = Variant::new(variant.size()).ok()?;
        match self {
            Key::Size => (usual != Variant::SMALL).then(|| variant.size().to_string()),
            Key::Connect => (!variant.has_usual_connect()).then(|| variant.connect().to_string()),
            Key::Rule => (variant.rule() != usual.rule()).then(|| variant.rule().name().to_owned()),
            Key::Start => (start.stone_count() > 0).then(|| start.to_string()),
            Key::Turn => (!start.shows_turn()).then(|| start.turn().number().to_string()),
        }
    }
}

/// Those of `keys` that a file needs to give this start again, with their values.
pub(super) fn fields(start: &Position, keys: &[Key]) -> Vec<(&'static str, String)> {
    keys.iter()
        .filter_map(|key| Some((key.name(), key.value(start)?)))
        .collect()
}

/// One choice, such as the size, once it is made, with the option that made it or named its file.
pub(super) struct Setting<T>(Option<(T, String)>);

impl<T: Copy + PartialEq> Setting<T> {
    fn of_option(value: Option<T>, option: &Opt) -> Setting<T> {
        Setting(value.map(|value| (value, option.flag())))
    }

    pub(super) fn value(&self) -> Option<T> {
        self.0.as_ref().map(|&(value, _)| value)
    }

    /// Takes a value for want of any other.
    pub(super) fn suggest(&mut self, value: T, source: &Opt) {
        self.0.get_or_insert_with(|| (value, source.flag()));
    }

    /// Takes what a file's own format says, with a note if an option said otherwise.
    pub(super) fn impose(&mut self, value: T, text: &Text, source: &Opt) {
        if let Some(flag) = self.rival_of(value) {
            text.note(move |lang| file_wins(lang, &flag));
        }
        self.0 = Some((value, source.flag()));
    }

    /// Takes what a `#` line says, which no option may contradict.
    fn apply(
        &mut self,
        field: Option<Field>,
        read: impl FnOnce(&str) -> Option<T>,
        source: &Opt,
    ) -> Result<(), Failure> {
        let Some((field, value)) = field.and_then(|field| Some((field, field.read(read)?))) else {
            return Ok(());
        };
        if let Some(flag) = self.rival_of(value) {
            return Err(field.contradicted_by(flag));
        }
        self.suggest(value, source);
        Ok(())
    }

    /// The option that chose another value.
    fn rival_of(&self, value: T) -> Option<String> {
        let (_, flag): &(T, String) = self.0.as_ref().filter(|(own, _)| *own != value)?;
        Some(flag.clone())
    }
}

/// A file's rows of `.`, `X` and `O`. They are judged last, as the variant says who has won.
struct Diagram {
    /// Only for errors to name.
    file: Text,
    /// Each with its line.
    rows: Vec<(usize, String)>,
}

impl Diagram {
    fn position(&self, variant: Variant, turn: Option<Side>) -> Result<Position, Failure> {
        let rows: Vec<&str> = self.rows.iter().map(|(_, row)| row.as_str()).collect();
        Position::from_rows(variant, &rows, turn).map_err(|error| match error {
            PositionError::Row { row, .. } => self
                .file
                .refuse_line(self.rows[row].0, move |lang| error.localize(lang)),
            _ => self.file.refuse(move |lang| error.localize(lang)),
        })
    }
}

/// All that has been said of the start: by the options, then by `-c`, then by `-t`.
pub(super) struct Setup {
    pub(super) size: Setting<usize>,
    pub(super) connect: Setting<usize>,
    pub(super) rule: Setting<Rule>,
    pub(super) turn: Setting<Side>,
    diagrams: Vec<Diagram>,
}

impl Setup {
    pub(super) fn of_options(args: &Args, turn: Option<Side>) -> Result<Setup, Failure> {
        Ok(Setup {
            size: Setting::of_option(args.number(&SIZE, Variant::SIZES)?, &SIZE),
            connect: Setting::of_option(options::connect(args)?, &CONNECT),
            rule: Setting::of_option(options::rule(args)?, &RULE),
            turn: Setting::of_option(turn, &TURN),
            diagrams: Vec::new(),
        })
    }

    /// Takes in the `#` lines at the top of a text, which the option `source` named.
    pub(super) fn apply_header(&mut self, text: &Text, source: &Opt) -> Result<(), Failure> {
        let read_connect = |value: &str| value.parse::<usize>().ok();
        let read_rule = |value: &str| Rule::named(&value.to_ascii_lowercase());
        self.size.apply(Key::Size.field(text), read_size, source)?;
        self.connect
            .apply(Key::Connect.field(text), read_connect, source)?;
        self.rule.apply(Key::Rule.field(text), read_rule, source)?;
        self.turn.apply(Key::Turn.field(text), read_side, source)?;
        if let Some(field) = Key::Start.field(text)
            && let Some(rows) = field.read(read_rows)
        {
            self.size.apply(Some(field), |_| Some(rows.len()), source)?;
            self.place(text, rows.iter().map(|&row| (field.line, row.to_owned())));
        }
        Ok(())
    }

    /// The same, for a file in which a title may stand above those lines or among them.
    pub(super) fn apply_titled_header(
        &mut self,
        text: &Text,
        could_be_data: fn(&str) -> bool,
        source: &Opt,
    ) -> Result<(), Failure> {
        self.apply_header(text, source)?;
        let titles = text
            .lines()
            .take(FIRST_LINES)
            .take_while(|(_, line)| !could_be_data(line));
        for (number, _) in titles {
            self.apply_header(&comments_after(text, number), source)?;
        }
        Ok(())
    }

    /// Takes the board of a record, whose moves mean nothing on another.
    pub(super) fn require_size(
        &mut self,
        size: usize,
        text: &Text,
        source: &Opt,
    ) -> Result<(), Failure> {
        self.size.suggest(size, source);
        match self.size.value().filter(|&asked| asked != size) {
            Some(asked) => Err(text.refuse(move |lang| other_size(lang, size, asked))),
            None => Ok(()),
        }
    }

    /// Takes the stones of a file, as rows that each come with their line.
    pub(super) fn place(&mut self, text: &Text, rows: impl Iterator<Item = (usize, String)>) {
        self.diagrams.push(Diagram {
            file: text.part(1, ""),
            rows: rows.collect(),
        });
    }

    pub(super) fn has_stones(&self) -> bool {
        let mut rows = self.diagrams.iter().flat_map(|diagram| &diagram.rows);
        rows.any(|(_, row)| marks(row).any(|mark| mark != '.'))
    }

    /// The start. `file` answers for a variant that cannot be played, unless the options do.
    pub(super) fn start(&self, file: Option<&Text>) -> Result<Position, Failure> {
        let is_asked: bool = matches!(&self.connect.0, Some((_, flag)) if *flag == CONNECT.flag());
        let variant: Variant = self.variant().map_err(|error| match file {
            Some(file) if !is_asked => file.refuse(move |lang| error.localize(lang)),
            _ => Failure::Usage(Message::of(error)),
        })?;
        let turn: Option<Side> = self.turn.value();
        let Some((first, others)) = self.diagrams.split_first() else {
            let turn: Side = turn.unwrap_or(Side::First);
            return Ok(Position::with_stones(variant, Default::default(), turn));
        };
        let start: Position = first.position(variant, turn)?;
        for other in others {
            if other.position(variant, turn)? != start {
                return Err(other
                    .file
                    .refuse(|lang| other_start(lang, &POSITION.flag())));
            }
        }
        Ok(start)
    }

    fn variant(&self) -> Result<Variant, VariantError> {
        let rule: Rule = self.rule.value().unwrap_or_default();
        let usual: Variant = match self.size.value() {
            Some(size) => Variant::new(size)?,
            None => Variant::SMALL.with_rule(rule),
        };
        usual
            .with_connect(self.connect.value().unwrap_or(usual.connect()))?
            .try_rule(rule)
    }
}

/// The `#` lines that follow the line of this number.
pub(super) fn comments_after(text: &Text, number: usize) -> Text {
    let comments: String = text
        .all_lines()
        .skip_while(|&(own, _)| own <= number)
        .take_while(|(_, line)| line.is_empty() || line.starts_with('#'))
        .flat_map(|(_, line)| [line, "\n"])
        .collect();
    text.part(number + 1, &comments)
}

/// Notes that a record names a rule that is not played here.
pub(super) fn note_unplayed_rule(text: &Text, line: usize, name: &str, setup: &Setup) {
    let (name, instead): (String, Rule) = (excerpt(name), setup.rule.value().unwrap_or_default());
    text.note_line(line, move |lang| unplayed_rule(lang, &name, instead.name()));
}

/// `15`, `15x15`, or SGF's `15:15`.
pub(super) fn read_size(value: &str) -> Option<usize> {
    let (width, height): (&str, &str) = value
        .split_once(['x', 'X', '×', ':'])
        .unwrap_or((value, value));
    let size: usize = width.trim().parse().ok()?;
    (height.trim() == width.trim() && Variant::SIZES.contains(&size)).then_some(size)
}

/// `1` or `X`, `2` or `O`.
fn read_side(value: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| {
        value.parse() == Ok(side.number()) || value.eq_ignore_ascii_case(&letter(side).to_string())
    })
}

/// Rows joined by `/`. A damaged row is kept to be refused, but a date is no start.
fn read_rows(value: &str) -> Option<Vec<&str>> {
    let rows: Vec<&str> = value.split('/').take(Variant::SIZES.end() + 1).collect();
    (Variant::SIZES.contains(&rows.len()) && value.contains(['.', 'X', 'O', 'x', 'o']))
        .then_some(rows)
        .filter(|_| !value.contains(|sign: char| matches!(sign, '1'..='9')))
}

messages! {
    file_wins(flag: &str) =>
        "the file says otherwise than {flag}, and is followed", "le fichier contredit {flag}, et c'est lui qui est suivi";
    other_size(size: usize, asked: usize) =>
        "the game is on {size}x{size}, but the board asked for is {asked}x{asked}",
        "la partie se joue sur {size}x{size}, or le plateau demandé est de {asked}x{asked}";
    other_start(flag: &str) =>
        "the file gives its own start, which {flag} contradicts",
        "le fichier donne sa propre position de départ, que {flag} contredit";
    unplayed_rule(name: &str, instead: &str) =>
        "the rule \"{name}\" is not played here: the game is read as with --rule {instead}",
        "la règle « {name} » n'est pas jouée ici : la partie est lue comme avec --rule {instead}";
}
