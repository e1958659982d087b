//! What an `.ogn` keeps from one save to the next.

use crate::{CYCLE, history, home};

const ANNOTATED: &str = r#"[Variant "Oware Abapa"]
[Event "The \"Open\" \\ 2"]
[Site "Abidjan"]
[Date "2024.03.09"]
[Round "3"]
[South "Aïcha"]
[North "Kofi"]
[Result "25-23"]
[Annotator "Ama"]

{ A short game } 1. F! $14 { the usual
#1 move } (1. A a (1... b 2. C) 2. B) ({ or } 1. B?!) f 2. B e (2... a) 25-23
"#;

#[test]
fn tags_comments_marks_and_variations_are_saved_as_they_were_read() {
    let home = home();
    for name in ["a.ogn", "a.txt"] {
        home.write(name, ANNOTATED);
        home.run(&format!("-t {name} -s {name} -n r1"), "");
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(words(&home.read(name)), words(ANNOTATED));
    }
}

#[test]
fn playing_on_keeps_the_notes_and_drops_a_result_that_no_longer_holds() {
    let home = home();
    home.write("a.ogn", ANNOTATED);
    home.run("-t a.ogn -s a.ogn", "3\n");
    let saved = home.read("a.ogn");
    assert!(saved.contains("[Result \"*\"]") && saved.contains("Kofi"));
    assert!(
        saved.replace('\n', " ").ends_with("(2... a) 3. C "),
        "{saved}"
    );
    home.run("-t a.ogn -s a.ogn", "r\nr\n");
    assert_eq!(history(&home, "-t a.ogn"), "FfB");
}

#[test]
fn a_list_of_moves_says_what_it_leaves_out() {
    let home = home();
    home.write("a.ogn", ANNOTATED);
    home.run("-t a.ogn", "s list\n")
        .assert_says("leaves out names");
    assert_eq!(home.read("list"), "F\nf\nB\ne\n");
}

#[test]
fn what_cannot_be_played_is_kept_as_a_comment() {
    let home = home();
    home.write("a.ogn", "1. F (a good move) f (1... a 2. B then b)");
    home.run("-t a.ogn -s b.ogn", "")
        .assert_complains(0, "line 1: \"(a good move)\" cannot be played");
    assert!(
        home.read("b.ogn")
            .ends_with("1. F { (a good move) } f (1... a 2. B { then b })\n")
    );
    home.write("a.ogn", format!("{CYCLE} a {{ agreed }} B"));
    home.run("-t a.ogn -s b.ogn", "");
    assert!(home.read("b.ogn").contains("{ a agreed B }"));
}

#[test]
fn a_resignation_is_part_of_the_game() {
    let home = home();
    home.run("", "6\nresign\ns g.ogn\n");
    let saved = home.read("g.ogn");
    assert!(saved.contains("[Result \"1-0\"]\n[Termination \"resignation\"]\n"));
    assert_eq!(home.json("--show -t g.ogn")["result"], "p1");
    home.run("-t g.ogn", "player 2 h\n6\ns again.ogn\n")
        .assert_says("North resigns");
    assert_eq!(home.read("again.ogn"), saved);
    home.run("-t g.ogn", "r\ns open.ogn\n");
    assert!(home.json("--show -t open.ogn")["result"].is_null());
}

#[test]
fn a_score_that_the_moves_do_not_reach_leaves_the_game_open() {
    let home = home();
    home.write("a.ogn", ANNOTATED);
    home.run("--show -t a.ogn", "").assert_complains(0, "25-23");
    assert!(home.json("--show -t a.ogn")["result"].is_null());
}
