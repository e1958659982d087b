//! The prompt, through pipes.

use crate::home;

#[test]
fn a_malformed_guess_says_why_and_costs_no_try() {
    home()
        .run(
            "--code 1234 --no-repeats",
            "123\n1237\n1123\n12\u{1b}4\nhello\n\n 1 2 3 4 \r\n",
        )
        .assert_says("found the code in 1 try")
        .assert_complains(0, "a code has 4 digits, not 3")
        .assert_complains(0, "\"7\" is not a digit from 1 to 6")
        .assert_complains(0, "1 comes twice")
        .assert_complains(0, "\"\\u{1b}\" is not a digit")
        .assert_complains(0, "\"hello\" is not a command");
}

#[test]
fn the_twelfth_try_can_still_win_and_a_loss_shows_the_secret() {
    let misses = "1111\n".repeat(11);
    let won = home().run("--code 3632", format!("{misses}3632\n"));
    won.assert_says("in 12 tries").assert_says("Play again?");
    let lost = home().run("--code 3632", format!("{misses}1111\n3632\n"));
    lost.assert_says("The secret was 3632")
        .assert_says("Play again?");
    assert!(!lost.stdout.contains("You win"));
}

#[test]
fn the_secret_stays_hidden_while_the_game_lasts() {
    let output = home().run("--code 6543", "1122\nv\nc\ncheck\nreview\ns game\nh\n");
    assert!(
        !output.stdout.replace(' ', "").contains("6543"),
        "{}",
        output.stdout
    );
}

#[test]
fn a_seed_gives_the_same_secrets_and_each_game_its_own() {
    let secrets = |seed: u32| {
        let args = format!("--seed {seed} --length 8 --digits 9 --tries 1");
        let output = home().run(&args, "11111111\ny\n11111111\nn\n");
        let ends = output
            .stdout
            .lines()
            .filter_map(|line| line.split_once("The secret was "));
        ends.map(|(_, secret)| secret.to_owned())
            .collect::<Vec<_>>()
    };
    let first = secrets(1);
    assert_ne!(first[0], first[1]);
    assert_eq!(secrets(1), first);
    assert_ne!(secrets(9), first);
}

#[test]
fn undo_and_redo_retrace_the_rows() {
    let output = home().run("--code 3632", "r\n1122\n1344\nr\nr\nb\n3526\nb\nc\n");
    output
        .assert_says(" 1. 1122  1 white, 0 red\n 2. 3526  1 white, 2 red\n")
        .assert_complains(0, "no move to take back")
        .assert_complains(0, "no move to replay");
}

#[test]
fn the_codes_that_fit_are_counted_and_listed() {
    let output = home().run("--code 3632", "v\n1122\n1344\n3526\n1462\nl\n?\n");
    for count in [1296, 256, 44, 7] {
        output.assert_says(&format!("{count} codes still fit"));
    }
    output
        .assert_says("1 code still fits.\n  3632\n")
        .assert_says("Only one code fits: 3632");
}

#[test]
fn a_hint_says_when_it_cannot_win_and_when_it_samples() {
    let knuth = home().run("--code 3632 --strategy knuth", "1122\n1344\n3526\n?\n");
    knuth
        .assert_says("Best guess: 1462")
        .assert_says("cannot be the secret");

    // Here 1462 is optimal too, but so is a code that may win.
    let optimal = home().run("--code 3632", "?\n1122\n1344\n3526\n?\n");
    optimal
        .assert_says("Best guess: 1123")
        .assert_says("4.34 more tries");
    assert!(!optimal.stdout.contains("cannot be") && !optimal.stdout.contains("sampl"));

    let large = home().run("--length 8 --digits 9", "?\n");
    large
        .assert_says("Of 43046721 codes")
        .assert_says("comes from sampling");
}

#[test]
fn a_contradicting_guess_is_pointed_out_only_on_request() {
    assert!(
        !home()
            .run("--code 3632", "1122\n1111\n")
            .stdout
            .contains("contradicts")
    );
    home()
        .run("--code 3632", "1122\n1111\ncheck\ncheck 3632\n")
        .assert_says(
            "1111 contradicts row 1: were it the secret, 1122 would have got 2 white, 0 red",
        )
        .assert_says("3632 fits");
    home()
        .run("--code 3632 --tutor", "1122\n1111\nn\n2222\ny\n3632\n")
        .assert_says("Play it anyway?")
        .assert_says("in 3 tries");
}

#[test]
fn the_tutor_lets_its_own_hint_pass() {
    let output = home().run("--seed 5 --tutor", "1123\n?\n2345\n");
    output
        .assert_says("Best guess: 2345")
        .assert_says("cannot be the secret")
        .assert_says("Try 3 of 12");
    assert!(!output.stdout.contains("anyway"));
}

#[test]
fn a_secret_that_was_seen_wins_nothing() {
    let home = home();
    let copied = home.run("--code 3632 --tries 1", "1111\nr\n3632\ns moves\n");
    assert!(
        !copied
            .assert_says("the secret was seen")
            .stdout
            .contains("You win")
    );
    assert_eq!(home.json("-t moves --show")["status"], "lost");
    home.run("--code 3632 --tries 1", "1111\nu\n");
    home.run("--resume", "3632\n")
        .assert_says("counts as no win");
    home.run("--code 3632", "1111\n3632\nr\nr\n3632\n")
        .assert_says("counts as no win");
    let redone = home.run("--code 3632", "3632\nr\nb\n");
    assert_eq!(redone.stdout.matches("You win").count(), 2);
}

#[test]
fn new_takes_a_size() {
    let home = home();
    home.run("", "new 9 8\nnew 5\nnew 5 8\n?\n12345\n")
        .assert_complains(0, "the length must be from 2 to 8")
        .assert_complains(0, "\"5\" is not a size")
        .assert_says("5 digits from 1 to 8")
        .assert_says("Of 32768 codes");
}

#[test]
fn a_review_gives_its_verdict_in_words_at_every_size() {
    for (size, guesses) in [
        ("--code 3632", "1111\n1111"),
        ("--length 5 --digits 8 --code 36328", "11111\n11111"),
    ] {
        let output = home().run(size, format!("{guesses}\nreview\n"));
        output
            .assert_says("much weaker\n")
            .assert_says("much weaker; contradicts row 1");
    }
}

#[test]
fn a_review_sets_each_guess_beside_the_best() {
    let output = home().run("--code 3632 --strategy knuth", "1111\n2233\n3632\nreview\n");
    let row = |start: &str| {
        let line = output
            .stdout
            .lines()
            .find(|line| line.starts_with(start))
            .unwrap();
        line.split_whitespace().collect::<Vec<_>>()
    };
    assert_eq!(
        row(" 1. "),
        [
            "1.", "1296", "1111", "····", "625", "1122", "256", "much", "weaker"
        ]
    );
    assert_eq!(row(" 2. ")[..3], ["2.", "625", "2233"]);
}

#[test]
fn on_the_last_try_a_review_approves_only_a_guess_that_may_win() {
    for (last, verdict) in [("3662", "as good"), ("1462", "contradicts row")] {
        let output = home().run(
            "--code 3632 --tries 4",
            format!("1122\n1344\n3526\n{last}\nreview\n"),
        );
        let row = output
            .stdout
            .lines()
            .find(|line| line.starts_with(" 4. "))
            .unwrap();
        assert!(row.contains(verdict), "{row}");
    }
}

#[test]
fn the_computer_breaks_a_code_from_the_answers() {
    home()
        .run(
            "--break --strategy knuth",
            "1 0\n3 1\n5 0\n0,1\n12\n1 1\n4 0\n",
        )
        .assert_says("The computer found 3632 in 5 tries")
        .assert_complains(0, "the last cannot be misplaced")
        .assert_complains(0, "5 pegs for 4 digits");
    let alone = home();
    alone
        .run("--break --strategy knuth --code 3632", "")
        .assert_says("plays 1462: 1 white, 1 red");
    assert!(alone.saves("save").is_empty());
    home()
        .run("--break --code 3632 --tries 1", "")
        .assert_says("did not find the code in 1 try");
}

#[test]
fn answers_that_clash_are_named_and_can_be_undone() {
    // The simple strategy plays 1111, then 2222, and so on, while nothing is found.
    let output = home().run(
        "--break --strategy simple --digits 3",
        "0 0\n0 0\n0 0\n4 0\ncheck 3333\nr\n4 0\n",
    );
    output
        .assert_says("answers 1, 2 and 3 cannot all be true")
        .assert_complains(0, "Type r to undo")
        .assert_says("Row 3: 3333 earns 4 white, 0 red, not 0 white, 0 red")
        .assert_says("found 3333 in 3 tries");
}

#[test]
fn a_win_that_contradicts_earlier_answers_is_no_win() {
    let output = home().run("--break --strategy knuth", "1 0\n0 1\n1 2\n4 0\n");
    output.assert_says("cannot both be true");
    assert!(!output.stdout.contains("found"));
}

#[test]
fn french_is_complete_and_ascii_is_plain() {
    let input = "1122\n?\nvaleur\nVÉRIFIER\nanalyse\nregles\naide\ncoups\n3632\nrejouer\n";
    let french = home()
        .env("LANG", Some("fr_FR.UTF-8"))
        .run("--code 3632", input);
    french
        .assert_says("À vous de jouer !")
        .assert_says("(stratégie optimale)")
        .assert_says("Code trouvé en 2 essais");
    assert_eq!(french.stdout.matches("Essai 1 sur 12").count(), 2);
    assert_eq!(french.stderr, "");
    assert!(
        home()
            .run("--code 3632 --lang fr --ascii", input)
            .stdout
            .is_ascii()
    );
}

#[test]
fn giving_up_shows_the_secret_and_cannot_be_turned_into_a_win() {
    let home = home();
    home.run("--code 3632", "1122\nresign\nresign\ns game\n")
        .assert_says("You give up. The secret was 3632.")
        .assert_complains(0, "already over");
    assert!(home.saves("save").is_empty());
    let shown = home.json("-t game --show");
    assert_eq!(
        (&shown["status"], &shown["resigned"], &shown["secret"]),
        (&"lost".into(), &true.into(), &"3632".into())
    );
    home.write("drawn", home.run("-t game --show", "").stdout);
    assert_eq!(home.json("-t drawn --show"), shown);

    home.run("--code 3632", "abandonner\nu\n");
    home.run("--resume", "3632\n")
        .assert_says("counts as no win");
    home.run("--code 3632", "1122\nresign\nu\n")
        .assert_says("Try 2 of 12. The secret was seen");
    home.run("--break", "resign\n")
        .assert_says("The game is abandoned.");
}

#[test]
fn a_wrong_answer_is_corrected_in_place_and_the_later_rows_stay() {
    // The code is 3333. The first answer should be 0 0, and makes the computer play 1222.
    let home = home();
    let output = home.run(
        "--break --strategy simple --digits 3",
        "1 0\n0 0\ncheck 3333\ncorrect 1 0 0\nc\n4 0\n",
    );
    output
        .assert_says("Type correct 1 0 0.")
        .assert_says("Row 1 now has 0 white, 0 red, in place of 1 white, 0 red.")
        .assert_says(" 1. 1111  0 white, 0 red\n 2. 1222  0 white, 0 red\n")
        .assert_says("found 3333 in 3 tries");
    home.run("--break --strategy knuth", "1 0\n0 1\ncorrect 1 4 0\n")
        .assert_says("found 1122 in 1 try");
    home.run(
        "--break",
        "1 0\ncorrect\ncorrect 2 1 0\ncorrect 0 1 0\ncorrect 1 3 1\n",
    )
    .assert_complains(0, "give the row, then its answer")
    .assert_complains(0, "row 2 has no answer")
    .assert_complains(0, "row 0 has no answer")
    .assert_complains(0, "the last cannot be misplaced");
    home.run("--code 3632", "1122\ncorrect 1 0 0\n")
        .assert_complains(0, "only under --break");
}

#[test]
fn rows_that_follow_a_clash_survive_in_the_save_and_in_files() {
    let home = home();
    // 1122 cannot be all misplaced if 1344 has no digit of the code.
    home.run(
        "--break --strategy knuth",
        "1 0\n0 0\n1 0\ncorrect 1 0 4\ns answers\n",
    )
    .assert_says("answers 1 and 2 cannot both be true");
    let shown = home.json("--resume --show");
    assert_eq!(shown["guesses"].as_array().unwrap().len(), 3);
    assert_eq!(home.json("-t answers --show"), shown);
    home.run("--resume", "correct 1 1 0\n")
        .assert_says("Try 4 of 12");
}

#[test]
fn load_replaces_the_game_unless_the_file_is_bad() {
    let home = home();
    home.run("--length 5 --digits 10 --code 01234", "55667\ns five\n");
    home.run("--break --strategy knuth", "1 0\ns answers\n");
    home.write("bad", "# secret: 1111\n12\n");
    home.run(
        "--code 3632",
        "1122\nload bad\nboard\nload five\n01234\nload answers\n",
    )
    .assert_complains(0, "bad, line 2")
    .assert_says("found the code in 2 tries")
    .assert_says("Try 2 of 12: the computer plays 1344");
}

#[test]
fn the_hint_of_an_exercise_gives_its_reason() {
    // 1123 got no peg.
    home()
        .run("--tutorial", "lesson 4\n?\n")
        .assert_says("There is no 1, 2 or 3 (row 1). Try 4444.");
    // Of 1123 to 1126, a guess tells only whether the last digit is well placed, misplaced or absent.
    home()
        .run("--tutorial", "lesson 7\n?\n")
        .assert_says(": it leaves 2 codes at worst.");
}
