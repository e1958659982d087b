//! What a game over a network adds to the screen: the host's line, the chat, and an offer's keys.

use crate::i18n::{Lang, Phrase, messages};
use crate::play::backend::commands::TwoPlayerCommand;
use crate::play::backend::game::TwoPlayer;
use crate::play::backend::network::commands::NetworkCommand;
use crate::play::interactive::Interactive;
use crate::play::remote::end::Presence;
use crate::play::remote::friend::Remote;
use crate::session::command::{Command, FileKind};
use crate::session::screen::board_screen::Window;
use crate::session::screen::key_bar::KeyBar;
use crate::session::screen::widgets;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::screen::{Key, ScreenEvent};
use crate::terminal::style::{self, Line, Style};

/// The width of the text around the host's line.
const TEXT_WIDTH: usize = 66;

/// The chat takes at most this share of the panel.
const CHAT_SHARE: usize = 4;

const OFFER_KEYS: [(Phrase, Phrase); 2] = [
    (Phrase::new("y", "o"), Phrase::new("accept", "accepter")),
    (Phrase::new("n", "n"), Phrase::new("decline", "refuser")),
];

pub(super) const fn own(command: NetworkCommand) -> Command<TwoPlayerCommand> {
    Command::Own(TwoPlayerCommand::Network(command))
}

/// Whether the host has yet to see its friend, so that its line takes the place of the board.
pub(super) fn is_inviting<G: Interactive>(game: &TwoPlayer<G>) -> bool {
    game.remote()
        .is_some_and(|remote| *remote.presence() == Presence::Invited)
}

pub(super) fn invitation<G: Interactive>(
    game: &TwoPlayer<G>,
    notes: &[String],
    window: Window,
) -> Vec<Line> {
    let room: usize = window.cols.saturating_sub(4).max(1);
    let width: usize = TEXT_WIDTH.min(room);
    let page: Vec<Line> = game.invitation_page(width).unwrap_or_default();
    // Here a line that is too long is better broken than cut.
    let fit = |line: Line| {
        if line.width() > room {
            style::wrap_in(&line.to_string(), room, widgets::TITLE)
        } else {
            vec![line]
        }
    };
    let mut lines: Vec<Line> = page.into_iter().flat_map(fit).collect();
    lines.extend(notes.iter().flat_map(|note| {
        [
            vec![Line::default()],
            style::wrap_in(note, width, Style::BOLD),
        ]
        .concat()
    }));
    let widest: usize = lines.iter().map(Line::width).max().unwrap_or(0).max(width);
    let mut canvas: Canvas = window.canvas();
    let frame: Rect = window.area().centred(lines.len() + 4, widest + 4);
    let title: String = waiting_title(window.display.lang, G::TITLE);
    let inside: Rect = widgets::panel(&mut canvas, window, frame, &title);
    canvas.write_block(inside.centred(lines.len(), inside.cols), &lines);
    canvas.into_lines()
}

/// Draws the end of the chat at the foot of `rest`, and gives the place that it took.
pub(super) fn draw_chat<G: Interactive>(
    canvas: &mut Canvas,
    window: Window,
    rest: &mut Rect,
    game: &TwoPlayer<G>,
) -> Option<Rect> {
    let most: usize = rest.rows / CHAT_SHARE;
    let wrapped = |(is_own, remark): &(bool, String)| {
        style::wrap_in(
            remark,
            rest.cols.max(1),
            if *is_own { Style::DIM } else { Style::BOLD },
        )
    };
    let chat: Vec<(bool, String)> = game.chat();
    let lines: Vec<Line> = chat[chat.len().saturating_sub(most)..]
        .iter()
        .flat_map(wrapped)
        .collect();
    let shown: &[Line] = &lines[lines.len().saturating_sub(most)..];
    if shown.is_empty() {
        return None;
    }
    let area: Rect = rest.take_bottom(shown.len());
    canvas.write_block(area, shown);
    widgets::divider(
        canvas,
        window,
        rest.take_bottom(1),
        &chat_title(window.display.lang),
    );
    Some(area)
}

/// The panel's large buttons, where they are not those of any game.
pub(super) fn buttons<G: Interactive>(
    game: &TwoPlayer<G>,
    lang: Lang,
) -> Option<Vec<(String, Command<TwoPlayerCommand>)>> {
    game.remote()?.offer_to_answer()?;
    Some(vec![
        (accept(lang), own(NetworkCommand::Accept)),
        (decline(lang), own(NetworkCommand::Decline)),
    ])
}

/// The button that stands for "New game" while the friend is there.
pub(super) fn rematch_button<G: Interactive>(
    game: &TwoPlayer<G>,
    lang: Lang,
) -> Option<(String, Command<TwoPlayerCommand>)> {
    (*game.remote()?.presence() == Presence::Here)
        .then(|| (rematch(lang), own(NetworkCommand::Rematch)))
}

/// The answer that a key gives to the friend's offer.
pub(super) fn answer<G: Interactive>(
    game: &TwoPlayer<G>,
    event: ScreenEvent,
) -> Option<Command<TwoPlayerCommand>> {
    game.remote()?.offer_to_answer()?;
    match event {
        ScreenEvent::Key(Key::Char('y' | 'o')) => Some(own(NetworkCommand::Accept)),
        ScreenEvent::Key(Key::Char('n')) => Some(own(NetworkCommand::Decline)),
        _ => None,
    }
}

/// Leaves out of the key bar what is off, and adds what the link offers.
pub(super) fn key_bar<G: Interactive>(
    game: &TwoPlayer<G>,
    usual: KeyBar<TwoPlayerCommand>,
) -> KeyBar<TwoPlayerCommand> {
    let Some(remote): Option<&Remote<G>> = game.remote() else {
        return usual;
    };
    let mut commands: Vec<Command<TwoPlayerCommand>> = vec![own(NetworkCommand::Say)];
    if is_inviting(game) {
        return KeyBar {
            controls: &[],
            commands: vec![Command::Rules],
            ..usual
        };
    } else if remote.is_over() {
        commands.extend(
            usual
                .commands
                .iter()
                .filter(|&&command| command != Command::Undo),
        );
    } else {
        commands.extend([
            Command::Undo,
            Command::Save(FileKind::Moves),
            Command::Rules,
            Command::Own(TwoPlayerCommand::Flip),
        ]);
    }
    let controls: &[(Phrase, Phrase)] = remote
        .offer_to_answer()
        .map_or(usual.controls, |_| &OFFER_KEYS);
    KeyBar {
        controls,
        commands,
        ..usual
    }
}

messages! {
    waiting_title(game: &str) => "{game} - waiting for your friend", "{game} - en attente de votre ami";
    chat_title() => "Chat", "Discussion";
    accept() => "Accept", "Accepter";
    decline() => "Decline", "Refuser";
    rematch() => "Rematch", "Revanche";
}
