use crate::{AFTER_THE_CLICK, grid, home};

#[test]
fn a_piped_game_is_won_without_a_mark() {
    let home = home();
    let output = home.run("--load board", "1 0\n0,6\n 0 2 \n2 2\n");
    output
        .assert_says("1 │   │ 1 │ ? │ 1 │")
        .assert_says("You won in")
        .assert_says("3BV 4");
    assert_eq!((output.status, home.saves("save").len()), (0, 0));
}

#[test]
fn a_refused_line_says_why_and_costs_nothing() {
    let home = home();
    let output = home.run(
        "--load board",
        "r\nb\nxyz\n9 9\n1 0\n1 1\nf 1 0\nl 9\n-1 0\n99999999999999999999999 0\n",
    );
    for cause in [
        "no move to take back",
        "no move to replay",
        "\"xyz\"",
        "rows go from 0 to 6",
        "touches 1 mark; it touches 0",
        "already open",
    ] {
        output.assert_complains(0, cause);
    }
    assert_eq!(grid(&home.json("--resume --show")), AFTER_THE_CLICK);
}

#[test]
fn the_counter_goes_below_zero() {
    let marks: String = (0..11)
        .map(|cell| format!("f {} {}\n", cell / 9, cell % 9))
        .collect();
    home()
        .run("--level beginner", marks)
        .assert_says("Bombs: -1");
}

#[test]
fn a_loss_shows_wrong_marks_and_says_whether_it_could_be_helped() {
    let home = home();
    let output = home.run("--load board --emoji", "1 0\nf 0 6\nf 3 2\n1 2\n");
    output
        .assert_says("│ X │")
        .assert_says("│ 1 │ 💣│")
        .assert_says("│ 1 │ ? │")
        .assert_says("A safe move existed");
    home.write("toss", "*.\n..\n");
    home.run("--load toss", "1 1\n0 0\n")
        .assert_says("No safe move existed");
}

#[test]
fn a_loss_names_a_proved_bomb_and_blames_a_wrong_mark() {
    let home = home();
    home.write("wall", "..*..*\n..*...\n");
    let proved = home.run("--load wall", "0 0\n0 2\n");
    assert!(
        !proved
            .assert_says("was a proved bomb")
            .stdout
            .contains("guess")
    );
    let marked = home.run("--load board", "1 0\nf 0 2\n0 1\n");
    assert!(
        !marked
            .assert_says("The mark at 0 2 was wrong")
            .stdout
            .contains("safe move")
    );
}

#[test]
fn a_hint_gives_its_reason_and_distrusts_marks() {
    let home = home();
    home.write("strip", "*..*..");
    home.run("--load strip", "0 1\n?\n")
        .assert_says("a guess is needed");
    home.write("count", "*....");
    home.run("--load count", "0 1\n?\n?\n")
        .assert_says("The count of bombs left");
    home.write("pair", "...\n...\n.*.\n");
    home.run("--load pair", "0 0\nf 2 0\n?\n?\n")
        .assert_says("│(1)│(1)│")
        .assert_says("Cell 2 0 is safe")
        .assert_says("Its mark is wrong");
    home.run("--level expert --first-click open", "?\n")
        .assert_says("The best start is 3 3");
}

#[test]
fn resume_keeps_the_layout_the_rule_and_the_moves_taken_back() {
    let home = home();
    home.run("--level expert --no-guess --save first", "8 8\nf 0 0\nr\n")
        .assert_says("demineur --resume");
    home.run("", "").assert_says("An unfinished game waits");
    home.run("--resume --save second", "b\nc\n")
        .assert_says("2. f 0 0");
    assert_eq!(home.read("first"), home.read("second"));
    home.run("--resume", "new\n0 0\n");
    assert_eq!(home.saves("save").len(), 2);
    home.run("--resume --autoplay", "")
        .assert_says("The solver won");
}

#[test]
fn moves_and_positions_are_saved_in_forms_that_load() {
    let home = home();
    home.run(
        "--load board",
        "1 0\nf 1 2\ns moves\np\nseen.mine\ns missing/x\n",
    )
    .assert_complains(0, "cannot write");
    assert!(home.read("moves").ends_with("....*..\n1 0\nf 1 2\n"));
    assert!(
        home.read("seen.mine")
            .starts_with("7x7x3\n01HHHHH\n01FHHHH\n")
    );
    assert_eq!(home.json("--odds seen.mine")["odds"][1][2], 1.0);
}

#[test]
fn a_huge_board_is_shown_in_part() {
    let output = home().run("--rows 1000 --cols 1000 --seed 1", "l 999 999\n");
    assert!(
        output
            .assert_says("This is part of the board")
            .assert_says(" 999 │")
            .stdout
            .len()
            < 50_000
    );
}

#[test]
fn the_prompt_works_on_a_terminal_and_in_french() {
    let home = home();
    let mut terminal = home.terminal("--load board --plain --lang fr");
    terminal.enter("1 2");
    terminal.wait_for("Perdu sur la bombe en 1 2");
    terminal.enter("annuler");
    terminal.enter("quitter");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(home.json("--resume --show")["status"], "playing");
}
