//! The README's pictures, which are the real screens. `make pictures` writes them again.

use std::fmt::Write;

use crate::LAUNCHER;
use crate::support::{Home, Terminal, rgb};

/// The size of a character, in the picture's units.
const WIDTH: usize = 10;
const HEIGHT: usize = 20;

/// One picture: its name, the arguments of `ludotheque`, the moves of `-t`, the keys to press, and
/// a text that shows once they have been taken.
const PICTURES: [[&str; 5]; 6] = [
    [
        "gounki",
        "gounki -n medium",
        "b1-c2 a7-b7 c1-c2 c7-d7 f1-e2 e8-d7 e1-e2 f8-f7 h1-g2 h8-g8 g1-g2 g8+g7-f6 c2-e4 f7-f6 e2-c4 b7-b6",
        "kkh\rk",
        "d Deploy",
    ],
    [
        "demineur",
        "demineur --level intermediate --seed 8",
        "8 8",
        "o",
        "%",
    ],
    [
        "awale",
        "awale -n easy",
        "A a C e B b E e F e A f D f C e",
        "llll",
        "Enter: E",
    ],
    [
        "morpion",
        "morpion --size 15 --notation letters -n hard",
        "h8 i9 i7 g9 h9 h7 g8 i8 j6 f10 j8 k5",
        "kk",
        "plays h10",
    ],
    [
        "mastermind",
        "mastermind --new --code 3632",
        "1122\n1344\n3526",
        "36",
        "q quit",
    ],
    ["menu", "", "", "", "s settings"],
];

#[test]
#[ignore = "it writes into docs/pictures"]
fn write_the_pictures() {
    let home = Home::new(LAUNCHER);
    for [name, args, moves, keys, sign] in PICTURES {
        let start = if args.is_empty() {
            ""
        } else {
            "--tui -t moves"
        };
        // No unfinished game is to be mentioned, except in the menu.
        let alone = Home::new(LAUNCHER);
        alone.write("moves", moves);
        let mut terminal = if args.is_empty() { &home } else { &alone }.terminal_of(
            &format!("{args} {start} --theme dark"),
            48,
            142,
        );
        terminal.wait_for("q quit");
        terminal.send(&format!("{keys}\x0c"));
        terminal.settle();
        terminal.wait_for(sign);
        let path = format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(path, svg(&terminal)).unwrap();
        if ["gounki", "awale"].contains(&name) {
            home.write("moves", moves);
            home.run(&format!("{name} -t moves"), "undo\nredo\n");
        }
    }
}

fn svg(terminal: &Terminal) -> String {
    let screen = terminal.emulator();
    let (rows, cols) = (screen.size().0.get(), screen.size().1.get());
    // One path for each colour, in two layers: the grounds, then the blocks and lines.
    let mut paths = std::collections::BTreeMap::<(u8, String), String>::new();
    let mut text = String::new();
    for y in 0..rows {
        let cells: Vec<_> = (0..cols)
            .map(|x| look(screen.cell(y, x).unwrap()))
            .collect();
        let (top, mut left) = (usize::from(y) * HEIGHT, 0);
        for run in cells.chunk_by(|one, other| one.ground == other.ground) {
            let width = run.len() * WIDTH;
            write!(
                paths.entry((0, run[0].ground.clone())).or_default(),
                "M{left} {top}h{width}v{HEIGHT}h-{width}z"
            )
            .unwrap();
            left += width;
        }
        left = 0;
        for run in cells.chunk_by(|one, other| {
            one == other && ["─", "▀", "▄", "█", " "].contains(&&*one.letter)
        }) {
            let Look {
                letter,
                ink,
                is_bold,
                ..
            } = &run[0];
            let more = (run.len() - 1) * WIDTH;
            match rectangles(letter) {
                Some(parts) => parts.into_iter().for_each(|[x, y, width, height]| {
                    let (x, y, width) = (left + x, top + y, width + more);
                    write!(
                        paths.entry((1, ink.clone())).or_default(),
                        "M{x} {y}h{width}v{height}h-{width}z"
                    )
                    .unwrap();
                }),
                None => {
                    let letter = letter.replace('&', "&amp;").replace('<', "&lt;");
                    let weight = if *is_bold {
                        r#" font-weight="bold""#
                    } else {
                        ""
                    };
                    writeln!(
                        text,
                        r#"<text x="{}" y="{}" fill="{ink}"{weight}>{letter}</text>"#,
                        left + WIDTH / 2,
                        top + 15
                    )
                    .unwrap();
                }
            }
            left += run.len() * WIDTH;
        }
    }
    let shapes: String = paths
        .iter()
        .map(|((_, color), path)| format!("<path fill=\"{color}\" d=\"{path}\"/>\n"))
        .collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {} {}\" font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" \
         font-size=\"16\" text-anchor=\"middle\" shape-rendering=\"crispEdges\">\n{shapes}{text}</svg>\n",
        usize::from(cols) * WIDTH,
        usize::from(rows) * HEIGHT
    )
}

#[derive(PartialEq)]
struct Look {
    letter: String,
    ink: String,
    ground: String,
    is_bold: bool,
}

fn look(cell: &vt100::Cell) -> Look {
    let [ink, ground] = [cell.fgcolor(), cell.bgcolor()].map(|color| {
        let [red, green, blue] = rgb(if let vt100::Color::Idx(index) = color {
            index
        } else {
            16
        });
        format!("#{red:02x}{green:02x}{blue:02x}")
    });
    let (ink, ground) = if cell.inverse() {
        (ground, ink)
    } else {
        (ink, ground)
    };
    Look {
        letter: if cell.has_contents() {
            cell.contents()
        } else {
            " "
        }
        .to_owned(),
        ink,
        ground,
        is_bold: cell.bold(),
    }
}

/// Blocks and lines as rectangles of left, top, width and height, since a font would leave seams.
fn rectangles(letter: &str) -> Option<Vec<[usize; 4]>> {
    let parts = [
        ("▀█▜▛", [0, 0, 10, 10]),
        ("▄█▟▙", [0, 10, 10, 10]),
        ("▙▛▌", [0, 0, 5, 20]),
        ("▟▜▐", [5, 0, 5, 20]),
        ("▘", [0, 0, 5, 10]),
        ("▝", [5, 0, 5, 10]),
        ("▖", [0, 10, 5, 10]),
        ("▗", [5, 10, 5, 10]),
        ("─", [0, 9, 10, 2]),
        ("┐┘┤┬┴┼╮╯", [0, 9, 6, 2]),
        ("┌└├┬┴┼╭╰", [4, 9, 6, 2]),
        ("│└┘├┤┴┼╰╯", [4, 0, 2, 11]),
        ("│┌┐├┤┬┼╭╮", [4, 9, 2, 11]),
    ];
    let own: Vec<_> = parts
        .into_iter()
        .filter(|(letters, _)| letters.contains(letter))
        .map(|(_, part)| part)
        .collect();
    (letter == " " || !own.is_empty()).then_some(own)
}
