//! Yes and no, in either language.

use super::messages;

/// The answer to a closed question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Yes,
    No,
}

impl Answer {
    /// No answer is no, and so is a wish to leave.
    pub(crate) fn of(line: &str) -> Option<Answer> {
        match line.to_lowercase().as_str() {
            "y" | "yes" | "o" | "oui" => Some(Answer::Yes),
            "" | "n" | "no" | "non" | "q" | "quit" | "quitter" => Some(Answer::No),
            _ => None,
        }
    }
}

messages! {
    play_anyway() => "Play it anyway?", "Le jouer quand même ?";
    yes_or_no(question: &str) => "{question} (y/n)", "{question} (o/n)";
}
