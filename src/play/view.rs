//! How a game is shown to a person, and how a person names its moves.

use crate::error::{Failure, Message};
use crate::game::{Game, Side};
use crate::i18n::{Lang, Phrase};
use crate::record::Record;
use crate::session::backend::Homonym;
use crate::session::form::Form;
use crate::terminal::style::{self, DisplayOptions, Line, Notation, PAGE_WIDTH};

/// What a drawing points out, besides the last move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Highlight<M> {
    Nothing,
    /// The move that the coach advises.
    Advice(M),
    /// The moves of one piece, for `l CELL`.
    Choices(Vec<M>),
}

impl<M: Copy> Highlight<M> {
    pub(crate) fn advice(&self) -> Option<M> {
        match *self {
            Highlight::Advice(mv) => Some(mv),
            Highlight::Nothing | Highlight::Choices(_) => None,
        }
    }
}

/// Everything that a drawing of the game may show.
#[derive(Clone, Debug)]
pub(crate) struct Scene<'a, G: Game> {
    pub(crate) record: &'a Record<G>,
    pub(crate) display: DisplayOptions,
    /// Who plays each side: empty for a person, else a name such as `r3`.
    pub(crate) players: [String; 2],
    /// The side drawn at the bottom.
    pub(crate) viewer: Side,
    pub(crate) legend: bool,
    /// Whether the coach may be asked, as it may not during a game over a network.
    pub(crate) has_coach: bool,
    pub(crate) highlight: Highlight<G::Move>,
    /// Whether the game is over, be it by resignation: nobody is then said to be to move.
    pub(crate) is_over: bool,
    /// Whether a person may move now, as they may for either side while they step through a game.
    pub(crate) awaits_person: bool,
    /// Sentences that go with the drawing: the last moves, hints, the result.
    pub(crate) notes: Vec<String>,
}

impl<'a, G: Game> Scene<'a, G> {
    /// The bare game between two people, with its legend.
    pub(crate) fn of(record: &'a Record<G>, display: DisplayOptions) -> Scene<'a, G> {
        Scene {
            record,
            display,
            players: Default::default(),
            viewer: Side::First,
            legend: true,
            has_coach: true,
            highlight: Highlight::Nothing,
            is_over: record.result().is_some(),
            awaits_person: false,
            notes: Vec::new(),
        }
    }

    /// The notes, broken to a width.
    pub(crate) fn note_lines(&self, width: usize) -> Vec<Line> {
        self.notes
            .iter()
            .flat_map(|note| style::wrap(note, width))
            .collect()
    }

    /// A board with the notes below it.
    pub(crate) fn above_notes(&self, mut board: Vec<Line>) -> Vec<Line> {
        board.extend(self.note_lines(PAGE_WIDTH - 1));
        board
    }
}

/// A new game that the end of one offers at the prompt.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    /// What to type for it.
    pub(crate) word: &'static str,
    /// What `new` would take for it.
    pub(crate) settings: &'static str,
}

/// A game's drawings and words.
pub(crate) trait View: Game {
    /// The name of the game, as people write it.
    const TITLE: &'static str;

    /// The sides as a sentence starts with them.
    const SIDES: [Phrase; 2];

    /// Whether each side has an edge of the board, so that turning it means something.
    const CAN_TURN: bool = true;

    /// Whether its records give one number to a move of each side, as in chess.
    const NUMBERS_PAIRS: bool = false;

    /// The board, whose turn it is, the last move's mark and the scene's notes. With five lines
    /// of notes it fits in 79 columns and 23 lines, which leaves one for the prompt.
    fn draw(scene: &Scene<Self>) -> Vec<Line>;

    /// The rules of this position's variant, with diagrams.
    fn rules(&self, display: DisplayOptions) -> Vec<Line>;

    /// One or two sentences for the first screen: the aim, and what to type.
    fn welcome(&self, display: DisplayOptions) -> String;

    /// Who won a game that the rules have ended, and why.
    fn ending(record: &Record<Self>, display: DisplayOptions) -> String;

    /// Why a move is refused, where the notation changes the error's own words.
    fn refusal(&self, _error: &Self::MoveError, _display: DisplayOptions) -> Option<String> {
        None
    }

    /// What a move does, if that is worth a few words after "White plays d4-d5": "captures ...".
    fn narrate(&self, _mv: Self::Move, _lang: Lang) -> Option<String> {
        None
    }

    /// A move as it would be typed at the prompt.
    fn write_typed(&self, mv: Self::Move, _notation: Notation) -> String {
        self.write_move(mv)
    }

    /// A move as a sentence names it.
    fn write_for_people(&self, mv: Self::Move, _notation: Notation) -> String {
        self.write_move(mv)
    }

    /// A move as a hint offers it, which starts with what one types.
    fn write_offered(&self, mv: Self::Move, notation: Notation) -> String {
        self.write_for_people(mv, notation)
    }

    /// The move that a command's name could also stand for.
    fn homonym(&self, _typed: &str, _lang: Lang) -> Option<Homonym> {
        None
    }

    /// The legal moves of the piece that `l CELL` names.
    fn moves_of(&self, cell: &str, notation: Notation) -> Result<Vec<Self::Move>, Message>;

    /// The new games to offer once this one is over, with the question that offers them.
    fn offers(&self, _lang: Lang) -> Option<(String, &'static [Offer])> {
        None
    }

    /// Adds the choice of a variant, set to this position's, to the form for a new game.
    fn variant_fields(&self, form: Form, _lang: Lang) -> Form {
        form
    }

    /// The name of this position's variant in the archive, whose results are told apart by it.
    fn variant_words(&self) -> String {
        "standard".to_owned()
    }

    /// That name as people read it; nothing, if the game has only one variant.
    fn variant_label(_words: &str, _lang: Lang) -> String {
        String::new()
    }

    /// The first position of the variant that such a form holds.
    fn start_of(form: &Form) -> Result<Self, Failure>;
}

/// The name of a side.
pub(crate) fn side_name<G: View>(side: Side, lang: Lang) -> &'static str {
    G::SIDES[side.index()].get(lang)
}

/// The side that a person means by its number, or its name in either language.
pub(crate) fn side_named<G: View>(name: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| {
        let Phrase { en, fr } = G::SIDES[side.index()];
        [en, fr, &side.number().to_string()]
            .iter()
            .any(|own| own.eq_ignore_ascii_case(name))
    })
}
