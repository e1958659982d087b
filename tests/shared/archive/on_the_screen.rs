//! The archive and the results on the full screen, and in the menu.

use super::{VERSION_1, folder, games, with_sample};
use crate::support::Home;
use crate::{ALL_FIVE, LAUNCHER, PROGRAMS, resumable};

#[test]
fn every_screen_shows_the_results_and_opens_and_deletes_a_game() {
    for (place, sample) in ALL_FIVE.iter().enumerate() {
        let home = with_sample(place);
        home.run(sample.at_prompt, sample.input(1));
        let mut terminal = home.terminal("--resume --tui");
        terminal.wait_for("q quit");
        terminal.send("%");
        terminal.wait_for(": 1 game");
        terminal.click_on("Esc close");
        terminal.wait_for("q quit");
        terminal.send("*");
        terminal.wait_for("Game 1 of 1.");
        terminal.assert_readable(16);
        terminal.click_on("Enter open");
        terminal.wait_for("q quit");
        terminal.send("*x");
        terminal.wait_for("Press x again");
        assert_eq!(games(&home).len(), 1);
        terminal.send("x");
        terminal.wait_for("No game yet.");
        terminal.send("\rjqq");
        assert_eq!(terminal.finish(), 0);
        assert!(games(&home).is_empty());
        // The game that was being played is not lost.
        assert_eq!(resumable(&home), sample.written[..1]);
    }
}

#[test]
fn the_menu_leads_to_the_results_and_to_the_review_of_a_game() {
    let home = Home::new(LAUNCHER);
    for number in 0..40 {
        home.write(
            &format!("{}/{number}.game", folder(PROGRAMS[4])),
            VERSION_1[4],
        );
    }
    let mut terminal = home.terminal("");
    terminal.click_on("Won: 0/40");
    terminal.wait_for("needless guess");
    terminal.send("q");
    terminal.click_on("a archive");
    terminal.wait_for("Game 1 of 40.");
    terminal.send("  ");
    terminal.wait_for("Game 37 of 40.");
    terminal.send("e");
    terminal.wait_for("Click 2 of 2");
    terminal.send("q");
    terminal.wait_for("s settings");
}
