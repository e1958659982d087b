//! Démineur's commands.

use crate::demineur::rules::click::Click;
use crate::i18n::Phrase;
use crate::session::command::{self, ArchiveCommand, Command, CommandName, Commands, FileKind};

/// The commands that the session leaves to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DemineurCommand {
    Hint,
    Odds,
    Look,
    Legend,
    Pause,
    Solution,
    Resign,
    Retry,
    Record,
    Viewing(ViewingCommand),
    /// The screen tells of a click that is no move, so that it is counted.
    Waste(Click),
    /// A click on a line of the grid, which the classic board does not have, so it is not counted.
    Miss,
}

/// The commands that look back over a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ViewingCommand {
    Review,
    Report,
    Next,
    Previous,
    NextRisk,
    Go,
    PlayOn,
    Replay,
    Speed,
    Faster,
    Slower,
    /// Back to the end of the game.
    Close,
}

impl ViewingCommand {
    pub(crate) const fn command(self) -> Command<DemineurCommand> {
        Command::Own(DemineurCommand::Viewing(self))
    }
}

const HINT: CommandName = command::HINT.meaning(
    "where to look; again, a safe cell and why, or the best guess",
    "où regarder ; puis une case sûre et pourquoi, ou le meilleur pari",
);
const ODDS: CommandName = CommandName::new(
    "o",
    ["odds", "risques"],
    ["show or hide the odds", "afficher ou masquer les risques"],
)
.on_key('o');
const UNDO: CommandName = command::UNDO.meaning(
    "take back a move, even a fatal one",
    "annuler un coup, même fatal",
);
const LOOK: CommandName = CommandName::new(
    "l",
    ["look", "voir"],
    [
        "draw the board; a large one, around that cell",
        "dessiner la grille ; une grande, autour de cette case",
    ],
)
.taking("[ROW COL]", "[LIGNE COL]");
const POSITION: CommandName = command::POSITION.meaning(
    "save what you see, as a .mine file for --odds",
    "sauvegarder ce que vous voyez, en .mine pour --odds",
);
const PAUSE: CommandName = CommandName::new(
    "",
    ["pause", "pause"],
    [
        "stop the clock until the next line",
        "arrêter l'horloge jusqu'à la ligne suivante",
    ],
)
.on_key('p');
const SOLUTION: CommandName = CommandName::new(
    "",
    ["solution", "solution"],
    [
        "after a game, show or hide the solved board",
        "après la partie, montrer ou cacher la grille résolue",
    ],
)
.on_key('v');
const NEW: CommandName = command::NEW.with_letters("n");
const LOAD: CommandName = command::LOAD.meaning(
    "open a layout, a list of moves or a replay",
    "ouvrir une grille, une liste de coups ou un enregistrement",
);
const RETRY: CommandName = CommandName::new(
    "",
    ["retry", "réessayer"],
    ["start this board again", "recommencer cette grille"],
)
.on_key('t');
const RECORD: CommandName = CommandName::new(
    "",
    ["record", "enregistrer"],
    [
        "save the replay, as .evf or .rawvf",
        "sauvegarder l'enregistrement, en .evf ou .rawvf",
    ],
)
.taking("FILE", "FICHIER");
const REVIEW: CommandName = command::REVIEW
    .meaning(
        "after a game, go over it click by click; again, stop",
        "après la partie, l'analyser clic par clic, ou cesser",
    )
    .on_key('e');
const REPORT: CommandName = CommandName::new(
    "",
    ["report", "bilan"],
    [
        "the whole review on one page",
        "toute l'analyse sur une page",
    ],
)
.on_key('z');
const NEXT: CommandName = CommandName::new(
    "",
    ["next", "suivant"],
    ["step to the next click", "passer au clic suivant"],
)
.on_labelled_key('>', Phrase::new("next", "suiv."));
const PREVIOUS: CommandName = CommandName::new(
    "",
    ["prev", "précédent"],
    ["step to the click before", "revenir au clic précédent"],
)
.on_labelled_key('<', Phrase::new("prev", "préc."));
const NEXT_RISK: CommandName = CommandName::new(
    "",
    ["guess", "pari"],
    [
        "step to the next click that was not safe",
        "passer au prochain clic qui n'était pas sûr",
    ],
)
.on_key('g');
const GO: CommandName = CommandName::new(
    "",
    ["go", "aller"],
    [
        "step to click N; in a replay, to second N",
        "aller au clic N ; dans un enregistrement, à la seconde N",
    ],
)
.taking("N", "N");
const PLAY_ON: CommandName = CommandName::new(
    "",
    ["play", "jouer"],
    [
        "play on from the click that is shown",
        "reprendre le jeu au clic affiché",
    ],
)
.on_labelled_key('y', Phrase::new("play on", "jouer"));
const REPLAY: CommandName = CommandName::new(
    "",
    ["watch", "revoir"],
    [
        "after a game, watch it on the screen; again, stop",
        "après la partie, la revoir à l'écran, ou cesser",
    ],
)
.on_key('w');
const SPEED: CommandName = CommandName::new(
    "",
    ["speed", "vitesse"],
    [
        "watch X times as fast as life",
        "revoir X fois plus vite qu'en vrai",
    ],
)
.taking("X", "X");
const FASTER: CommandName = CommandName::new(
    "",
    ["faster", "accélérer"],
    ["watch twice as fast", "revoir deux fois plus vite"],
)
.on_labelled_key('+', Phrase::new("faster", "vite"));
const SLOWER: CommandName = CommandName::new(
    "",
    ["slower", "ralentir"],
    ["watch half as fast", "revoir deux fois moins vite"],
)
.on_labelled_key('-', Phrase::new("slower", "lent"));

pub(crate) const COMMANDS: Commands<DemineurCommand> = Commands(&[
    (Command::Help, command::HELP),
    (Command::Own(DemineurCommand::Hint), HINT),
    (Command::Own(DemineurCommand::Odds), ODDS),
    (Command::Undo, UNDO),
    (Command::Redo, command::REDO),
    (Command::Own(DemineurCommand::Look), LOOK),
    (Command::Board, command::BOARD),
    (Command::Own(DemineurCommand::Legend), command::LEGEND),
    (Command::History, command::HISTORY),
    (Command::Save(FileKind::Moves), command::SAVE),
    (Command::Save(FileKind::Position), POSITION),
    (Command::Own(DemineurCommand::Pause), PAUSE),
    (Command::Own(DemineurCommand::Solution), SOLUTION),
    (Command::Own(DemineurCommand::Resign), command::RESIGN),
    (ViewingCommand::Review.command(), REVIEW),
    (ViewingCommand::Next.command(), NEXT),
    (ViewingCommand::Previous.command(), PREVIOUS),
    (ViewingCommand::NextRisk.command(), NEXT_RISK),
    (ViewingCommand::Go.command(), GO),
    (ViewingCommand::PlayOn.command(), PLAY_ON),
    (ViewingCommand::Report.command(), REPORT),
    (ViewingCommand::Replay.command(), REPLAY),
    (ViewingCommand::Speed.command(), SPEED),
    (ViewingCommand::Faster.command(), FASTER),
    (ViewingCommand::Slower.command(), SLOWER),
    (Command::Own(DemineurCommand::Record), RECORD),
    (Command::Load, LOAD),
    (Command::Own(DemineurCommand::Retry), RETRY),
    (Command::New, NEW),
    ArchiveCommand::Stats.row(),
    ArchiveCommand::Open.row(),
    ArchiveCommand::Forget.row(),
    (Command::Rules, command::RULES),
    (Command::Quit, command::QUIT),
]);
