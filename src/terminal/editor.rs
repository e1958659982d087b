//! Editing a line on the full screen, with the keys of the prompt.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::screen::event::Key;

/// A line being typed, and those that were entered before it.
#[derive(Debug, Default)]
pub(crate) struct LineEditor {
    text: String,
    /// In bytes, between two letters.
    cursor: usize,
    /// What was last cut, for Ctrl-Y.
    cut: String,
    history: Vec<String>,
    /// How many lines back in the history the text comes from.
    recalled: usize,
}

impl LineEditor {
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn set(&mut self, text: &str) {
        (self.text, self.cursor) = (text.to_owned(), text.len());
    }

    /// Gives the line, which goes into the history, and starts an empty one.
    pub(crate) fn enter(&mut self) -> String {
        let line: String = self.text.trim().to_owned();
        if !line.is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
        }
        self.clear();
        line
    }

    pub(crate) fn clear(&mut self) {
        self.set("");
        self.recalled = 0;
    }

    pub(crate) fn press(&mut self, key: Key) {
        match key {
            Key::Char(letter) => self.insert(&letter.to_string()),
            Key::Left | Key::Control('b') => self.cursor = self.letter_before(),
            Key::Right | Key::Control('f') => self.cursor = self.letter_after(),
            Key::Home | Key::Control('a') => self.cursor = 0,
            Key::End | Key::Control('e') => self.cursor = self.text.len(),
            Key::Backspace => drop(self.delete_to(self.letter_before())),
            Key::Delete | Key::Control('d') => drop(self.delete_to(self.letter_after())),
            Key::Control('w') => self.cut = self.delete_to(self.word_before()),
            Key::Control('u') => self.cut = self.delete_to(0),
            Key::Control('k') => self.cut = self.delete_to(self.text.len()),
            Key::Control('y') => self.insert(&self.cut.clone()),
            Key::Up | Key::Control('p') => self.recall(self.recalled + 1),
            Key::Down | Key::Control('n') if self.recalled > 0 => self.recall(self.recalled - 1),
            _ => {}
        }
    }

    /// Extends the line by what all the words that start with it have in common.
    pub(crate) fn complete(&mut self, words: &[String]) {
        let mut fitting = words
            .iter()
            .map(String::as_str)
            .filter(|word| word.starts_with(&self.text));
        let Some(mut common) = fitting.next() else {
            return;
        };
        for word in fitting {
            while !word.starts_with(common) {
                common = &common[..common.floor_char_boundary(common.len() - 1)];
            }
        }
        self.set(common);
    }

    /// The text from where it must start to keep the cursor within `width` columns, and the
    /// cursor's column.
    pub(crate) fn view(&self, width: usize) -> (&str, usize) {
        let starts = self.text[..self.cursor]
            .grapheme_indices(true)
            .map(|(start, _)| start);
        let start: usize = starts
            .rev()
            .take_while(|&start| self.text[start..self.cursor].width() < width)
            .last()
            .unwrap_or(self.cursor);
        (&self.text[start..], self.text[start..self.cursor].width())
    }

    fn insert(&mut self, text: &str) {
        self.text.insert_str(self.cursor, text);
        self.cursor += text.len();
    }

    fn delete_to(&mut self, place: usize) -> String {
        let (start, end): (usize, usize) = (place.min(self.cursor), place.max(self.cursor));
        self.cursor = start;
        self.text.drain(start..end).collect()
    }

    fn recall(&mut self, lines_back: usize) {
        if let Some(index) = self.history.len().checked_sub(lines_back) {
            self.set(&self.history.get(index).cloned().unwrap_or_default());
            self.recalled = lines_back;
        }
    }

    fn letter_before(&self) -> usize {
        self.cursor
            - self.text[..self.cursor]
                .graphemes(true)
                .next_back()
                .map_or(0, str::len)
    }

    fn letter_after(&self) -> usize {
        self.cursor
            + self.text[self.cursor..]
                .graphemes(true)
                .next()
                .map_or(0, str::len)
    }

    fn word_before(&self) -> usize {
        self.text[..self.cursor]
            .trim_end()
            .trim_end_matches(|letter: char| !letter.is_whitespace())
            .len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str, keys: &[Key]) -> LineEditor {
        let mut editor = LineEditor::default();
        text.chars()
            .map(Key::Char)
            .chain(keys.iter().copied())
            .for_each(|key| editor.press(key));
        editor
    }

    #[test]
    fn a_letter_is_edited_whole_in_any_alphabet() {
        assert_eq!(typed("игра", &[Key::Left, Key::Backspace]).text, "ига");
        assert_eq!(typed("cafe\u{301}", &[Key::Backspace]).text, "caf");
        assert_eq!(
            typed("五目", &[Key::Home, Key::Delete, Key::Char('a')]).text,
            "a目"
        );
        assert_eq!(typed("五目並べ", &[]).view(5), ("並べ", 4));
    }

    #[test]
    fn words_are_cut_pasted_recalled_and_completed() {
        let keys = [Key::Control('w'), Key::Control('a'), Key::Control('y')];
        let mut editor = typed("one two ", &keys);
        assert_eq!(editor.enter(), "two one");
        editor.press(Key::Up);
        editor.press(Key::Up);
        assert_eq!(editor.text, "two one");
        editor.press(Key::Down);
        editor.press(Key::Char('r'));
        editor.complete(&["redo", "review", "save"].map(String::from));
        assert_eq!(editor.text, "re");
    }
}
