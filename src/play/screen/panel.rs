//! The panel beside the board: the players, the moves, and what is being said.

use std::time::Duration;

use super::board::ScreenBoard;
use super::move_tree::{self, MoveTreeView};
use super::{analysis, commentary, network, players};
use crate::game::Side;
use crate::i18n::{Lang, Phrase, messages};
use crate::play::backend::coaching::CoachCommand;
use crate::play::backend::commands::TwoPlayerCommand;
use crate::play::backend::editing::EditCommand;
use crate::play::backend::game::TwoPlayer;
use crate::play::backend::listing::ListedMove;
use crate::play::backend::network::commands::NetworkCommand;
use crate::play::backend::opening::OpeningCommand;
use crate::play::backend::stepping::StepCommand;
use crate::play::coach::lines::LiveLines;
use crate::play::interactive::Interactive;
use crate::play::view::Scene;
use crate::record::seating::Seat;
use crate::record::tree::MoveId;
use crate::session::command::Command;
use crate::session::event::Event;
use crate::session::screen::board_screen::{Input, Window};
use crate::session::screen::widgets;
use crate::terminal::canvas::{Canvas, Rect, Targets};
use crate::terminal::screen::{Button, Key, ScreenEvent};
use crate::terminal::style::{Line, Style};
use crate::terminal::theme;

/// The key that shows the rest of a long message.
const MORE_KEY: char = '+';

/// What the moves keep of the panel, however long the message: their title and two lines.
const LEAST_MOVE_ROWS: usize = 3;

const WHEEL_ROWS: isize = 2;

const STEPS: [(&str, StepCommand); 4] = [
    ("|< ", StepCommand::Start),
    (" < ", StepCommand::Previous),
    (" > ", StepCommand::Next),
    (" >|", StepCommand::End),
];

/// They are set against the right edge, so the one that is always there comes last.
const EDITS: [(Phrase, EditCommand); 3] = [
    (Phrase::new("promote", "monter"), EditCommand::Promote),
    (Phrase::new("delete", "suppr."), EditCommand::Delete),
    (Phrase::new("comment", "annoter"), EditCommand::Comment),
];

pub(super) const CONTROLS: [(Phrase, Phrase); 2] = [
    (
        Phrase::new("click a move", "clic sur un coup"),
        Phrase::new(
            "step to it; the wheel scrolls the moves",
            "s'y placer ; la molette fait défiler les coups",
        ),
    ),
    (
        Phrase::new("+", "+"),
        Phrase::new(
            "read the rest of a long message",
            "lire la suite d'un long message",
        ),
    ),
];

#[derive(Clone, Debug)]
enum Target {
    Command(Command<TwoPlayerCommand>),
    Move(MoveId),
    More,
}

#[derive(Default)]
pub(super) struct Panel {
    /// The notes that were last drawn, and the first of their lines in sight.
    notes: Vec<String>,
    top: usize,
    /// The line that comes to the top when more is asked for.
    next_top: usize,
    /// Whether the lines that were last drawn are still deepening.
    pub(super) is_searching: bool,
    tree: MoveTreeView,
    targets: Targets<Target>,
}

impl Panel {
    pub(super) fn draw<G: Interactive>(
        &mut self,
        canvas: &mut Canvas,
        window: Window,
        area: Rect,
        game: &TwoPlayer<G>,
        scene: &Scene<G>,
        board: &dyn ScreenBoard<G>,
    ) {
        self.targets.clear();
        let mut rest: Rect = widgets::panel(canvas, window, area, &board.title(scene));
        let order: [Side; 2] = if G::CAN_TURN {
            [!scene.viewer, scene.viewer]
        } else if game.record().seat_of(Side::First) == Seat::Two
            && game.record().swap2_step().is_some()
        {
            // The players keep their rows while the colours pass between them.
            [Side::Second, Side::First]
        } else {
            Side::BOTH
        };
        let times: Option<[Duration; 2]> = game.times_left();
        let names: [Option<String>; 2] = match game.remote() {
            // The scene names the friend, and calls the person "you".
            Some(_) => [None, None],
            None => game.player_names(),
        };
        for side in order {
            players::draw(
                canvas,
                rest.take_top(1),
                scene,
                board,
                side,
                names[side.index()].as_deref(),
                times.map(|times| times[side.index()]),
            );
        }
        let found: Option<LiveLines> = game.live_lines();
        self.is_searching = found.as_ref().is_some_and(|found| found.is_running);
        if let Some(found) = found {
            analysis::draw(
                canvas,
                window,
                rest.take_top(analysis::ROWS),
                &found,
                Side::BOTH.map(|side| board.emblem(scene, side)),
            );
        }
        if let Some(place) = network::draw_chat(canvas, window, &mut rest, game) {
            self.targets
                .add(place, Target::Command(network::own(NetworkCommand::Chat)));
        }
        let buttons: Vec<(String, Command<TwoPlayerCommand>)> = large_buttons(game, scene);
        if !buttons.is_empty() {
            self.draw_buttons(canvas, window, rest.take_bottom(1), buttons);
        }
        let room: usize = rest.rows.saturating_sub(LEAST_MOVE_ROWS + 1);
        let words: Vec<Line> = commentary::lines(
            scene,
            board,
            game.is_browsing() || game.demonstration().is_some(),
            rest.cols,
            room,
        );
        // A steady size keeps the moves from jumping with each message.
        let said: Rect = rest.take_bottom(
            words
                .len()
                .max(rest.rows * 2 / 5)
                .min(room.max(rest.rows / 2)),
        );
        let mut moves: Vec<ListedMove> = game.listed_moves(move_tree::RADIUS);
        if game.is_retrying() {
            // What follows holds the answer.
            moves.truncate(
                moves
                    .iter()
                    .position(|mv| mv.is_current)
                    .map_or(0, |place| place + 1),
            );
        }
        let has_mistakes: bool =
            game.is_retrying() || moves.iter().any(|mv| mv.marks.starts_with('?'));
        self.draw_edits(canvas, window, rest.take_bottom(1), game, has_mistakes);
        self.draw_words(canvas, said, &words, scene);
        self.draw_steps(
            canvas,
            window,
            rest.take_top(1),
            game.live_remote().is_none(),
        );
        for (place, id) in self.tree.draw(canvas, window, rest, &moves) {
            self.targets.add(place, Target::Move(id));
        }
    }

    /// `None` if the event is not for the panel.
    pub(super) fn react(&mut self, event: ScreenEvent) -> Option<Input<TwoPlayerCommand>> {
        let target: Target = match event {
            ScreenEvent::Click {
                button: Button::Left,
                y,
                x,
            } => self.targets.at(y, x)?.clone(),
            ScreenEvent::Key(Key::Char(MORE_KEY)) => Target::More,
            _ => return None,
        };
        Some(match target {
            Target::Command(command) => Input::Command(command),
            Target::Move(id) => Input::Event(Event::Command(
                Command::Own(TwoPlayerCommand::GoTo),
                id.to_string(),
            )),
            Target::More => {
                self.top = self.next_top;
                Input::Absorbed
            }
        })
    }

    /// The wheel scrolls the moves.
    pub(super) fn scroll(&mut self, event: ScreenEvent) -> Input<TwoPlayerCommand> {
        self.tree.scroll(match event {
            ScreenEvent::Key(Key::WheelUp) => -WHEEL_ROWS,
            ScreenEvent::Key(Key::WheelDown) => WHEEL_ROWS,
            _ => return Input::Ignored,
        });
        Input::Absorbed
    }

    /// The title of the moves, with the buttons that step through them. It never changes row, so
    /// that one can click again and again.
    fn draw_steps(&mut self, canvas: &mut Canvas, window: Window, row: Rect, may_step: bool) {
        let title: String = moves_title(window.display.lang);
        widgets::divider(
            canvas,
            window,
            row,
            if row.cols >= title.len() + 19 {
                &title
            } else {
                ""
            },
        );
        if may_step {
            self.draw_small_buttons(
                canvas,
                row,
                STEPS
                    .map(|(label, step)| (label, TwoPlayerCommand::Step(step)))
                    .into(),
            );
        }
    }

    /// The line under the moves. While they are studied, it has the buttons that edit them.
    fn draw_edits<G: Interactive>(
        &mut self,
        canvas: &mut Canvas,
        window: Window,
        row: Rect,
        game: &TwoPlayer<G>,
        has_mistakes: bool,
    ) {
        widgets::divider(canvas, window, row, "");
        let is_in_a_variation: bool = game
            .record()
            .tree()
            .start_of_variation(game.record().current())
            .is_some();
        let is_offered = |edit: EditCommand| {
            is_in_a_variation || (edit == EditCommand::Comment && game.is_browsing())
        };
        let offered = EDITS.into_iter().filter(|&(_, edit)| is_offered(edit));
        let mut buttons: Vec<(&str, TwoPlayerCommand)> = offered
            .map(|(label, edit)| (label.get(window.display.lang), TwoPlayerCommand::Edit(edit)))
            .collect();
        if has_mistakes && !is_in_a_variation {
            buttons.insert(
                0,
                (
                    window.display.lang.pick("retry", "réessayer"),
                    TwoPlayerCommand::Coach(CoachCommand::Retry),
                ),
            );
        }
        self.draw_small_buttons(canvas, row, buttons);
    }

    /// Small buttons at the right end of a row, if they fit.
    fn draw_small_buttons(
        &mut self,
        canvas: &mut Canvas,
        row: Rect,
        buttons: Vec<(&str, TwoPlayerCommand)>,
    ) {
        let width: usize = buttons
            .iter()
            .map(|(label, _)| label.chars().count() + 1)
            .sum();
        let Some(spare) = (row.cols + 1).checked_sub(width).filter(|_| row.rows > 0) else {
            return;
        };
        let mut x: usize = row.x + spare;
        for (label, command) in buttons {
            let place: Rect = canvas.write(
                row.y,
                x,
                &Line::styled(label, Style::BOLD.on(theme::BUTTON)),
            );
            self.targets
                .add(place, Target::Command(Command::Own(command)));
            x = place.right() + 1;
        }
    }

    fn draw_buttons(
        &mut self,
        canvas: &mut Canvas,
        window: Window,
        row: Rect,
        buttons: Vec<(String, Command<TwoPlayerCommand>)>,
    ) {
        let mut x: usize = row.x;
        for (label, command) in buttons {
            let button: Line = widgets::button(window, &label, command == Command::New);
            if x + button.width() <= row.right() {
                let place: Rect = canvas.write(row.y, x, &button);
                self.targets.add(place, Target::Command(command));
                x = place.right() + 1;
            }
        }
    }

    /// As many lines as fit, and a way to the others.
    fn draw_words<G: Interactive>(
        &mut self,
        canvas: &mut Canvas,
        mut area: Rect,
        words: &[Line],
        scene: &Scene<G>,
    ) {
        if self.notes != scene.notes || self.top >= words.len() || words.len() <= area.rows {
            (self.notes, self.top) = (scene.notes.clone(), 0);
        }
        self.next_top = 0;
        if words.len() > area.rows && area.rows > 1 {
            self.targets.add(area, Target::More);
            let foot: Rect = area.take_bottom(1);
            let has_more: bool = self.top + area.rows < words.len();
            self.next_top = if has_more { self.top + area.rows } else { 0 };
            let label: String = if has_more {
                more(scene.display.lang)
            } else {
                from_the_top(scene.display.lang)
            };
            canvas.write_block(
                foot,
                &[Line::styled(format!("{MORE_KEY} {label}"), widgets::TITLE)],
            );
        }
        canvas.write_block(area, &words[self.top..]);
    }
}

/// What there is to do once the game is over, or when Swap2 gives a choice.
fn large_buttons<G: Interactive>(
    game: &TwoPlayer<G>,
    scene: &Scene<G>,
) -> Vec<(String, Command<TwoPlayerCommand>)> {
    let lang: Lang = scene.display.lang;
    if let Some(answers) = network::buttons(game, lang) {
        return answers;
    } else if scene.is_over && game.demonstration().is_none() {
        let review: TwoPlayerCommand = TwoPlayerCommand::Coach(CoachCommand::Review);
        return vec![
            network::rematch_button(game, lang).unwrap_or((new_game(lang), Command::New)),
            (review_label(lang), Command::Own(review)),
        ];
    }
    let button = |&choice: &OpeningCommand| {
        (
            choice.word(lang).to_owned(),
            Command::Own(TwoPlayerCommand::Opening(choice)),
        )
    };
    game.opening_choices().iter().map(button).collect()
}

messages! {
    moves_title() => "Moves", "Coups";
    more() => "more", "suite";
    from_the_top() => "from the top", "du début";
    new_game() => "New game", "Rejouer";
    review_label() => "Review", "Analyse";
}
