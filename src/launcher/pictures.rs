//! The small picture of each game, and the banner.

use crate::play::palette::{BLACK, WHITE, WOOD};
use crate::session::screen::board_screen::Window;
use crate::terminal::canvas::{Canvas, Rect};
use crate::terminal::shapes::Shape;
use crate::terminal::style::{Line, Style};
use crate::terminal::theme::{self, Basic, Color};

/// Three rows of five tiles, each a letter of [`tile`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Picture {
    rows: [&'static str; 3],
    /// The two grounds, which alternate as on a chessboard.
    grounds: [Color; 2],
}

pub(super) const GOUNKI: Picture = Picture {
    rows: ["s r s", "R   S", " S R "],
    grounds: [Color::fixed(137), Color::fixed(94)],
};
pub(super) const DEMINEUR: Picture = Picture {
    rows: [" 12?.", " 1?3.", " 112."],
    grounds: [Color::fixed(255), Color::fixed(254)],
};
pub(super) const AWALE: Picture = Picture {
    rows: ["p q o", " o p ", "q p q"],
    grounds: [Color::fixed(180); 2],
};
pub(super) const MORPION: Picture = Picture {
    rows: ["OXO X", " OXXO", " XOX "],
    grounds: [WOOD, Color::fixed(222)],
};
pub(super) const MASTERMIND: Picture = Picture {
    rows: ["abcd:", "cabe;", "eacb:"],
    grounds: [Color::fixed(236); 2],
};

/// "Ludothèque", in pixels.
const BANNER: [&str; 8] = [
    "                                #                    ",
    "##           ##       #  ##      #                   ",
    "##           ##      ### ##                          ",
    "##   ## #  ####  ###  #  ####  ###   #### ## #  ###  ",
    "##   ## # ## ## ## ## #  ## # ## ## ## ## ## # ## ## ",
    "##   ## # ## ## ## ## #  ## # ###   ## ## ## # ###   ",
    "####  ###  ####  ###  ## ## #  ###   ####  ###  ###  ",
    "                                       ##            ",
];

/// What stands on one tile.
struct Tile {
    /// With and without symbols.
    text: [&'static str; 2],
    shape: Option<Shape>,
    ink: Color,
    /// If it is not the picture's.
    ground: Option<Color>,
}

fn tile(letter: char) -> Tile {
    let drawn = |text: [&'static str; 2], shape: Shape, ink: Color| Tile {
        text,
        shape: Some(shape),
        ink,
        ground: None,
    };
    let written = |text: [&'static str; 2], ink: Color, ground: Option<Color>| Tile {
        text,
        shape: None,
        ink,
        ground,
    };
    let tinted = |index: u8, basic: Basic| Color::fixed(index).or_basic(basic, basic);
    let peg = |index: u8, basic: Basic| drawn(["●", "o"], Shape::Disc, tinted(index, basic));
    let house = |seeds: [&'static str; 2]| {
        written(seeds, tinted(230, Basic::Yellow), Some(Color::fixed(94)))
    };
    let hidden: Option<Color> = Some(Color::fixed(242));
    match letter {
        's' => drawn(["■", "s"], Shape::Square, BLACK),
        'r' => drawn(["●", "r"], Shape::Disc, BLACK),
        'S' => drawn(["□", "S"], Shape::HollowSquare, WHITE),
        'R' => drawn(["○", "R"], Shape::Ring, WHITE),
        '1' => written(["1"; 2], tinted(21, Basic::Blue), None),
        '2' => written(["2"; 2], tinted(22, Basic::Green), None),
        '3' => written(["3"; 2], tinted(124, Basic::Red), None),
        '?' => written(["⚑", "?"], tinted(226, Basic::Yellow), hidden),
        '.' => written(["·", "."], WHITE, hidden),
        'o' => house(["●", "o"]),
        'p' => house(["●●", "oo"]),
        'q' => house(["●●●", "ooo"]),
        'X' => drawn(["X"; 2], Shape::Cross, tinted(88, Basic::Red)),
        'O' => drawn(["O"; 2], Shape::Ring, tinted(18, Basic::Blue)),
        'a' => peg(210, Basic::Red),
        'b' => peg(40, Basic::Green),
        'c' => peg(75, Basic::Blue),
        'd' => peg(226, Basic::Yellow),
        'e' => peg(177, Basic::Magenta),
        ':' => written(["••◦", "**-"], WHITE, None),
        ';' => written(["•◦◦", "*--"], WHITE, None),
        _ => written([""; 2], WHITE, None),
    }
}

impl Picture {
    /// A large picture has drawn pieces, and two of the three rows.
    pub(super) fn size(is_large: bool) -> (usize, usize) {
        if is_large { (6, 30) } else { (3, 15) }
    }

    pub(super) fn draw(self, canvas: &mut Canvas, window: Window, area: Rect, is_large: bool) {
        let (rows, cols): (usize, usize) = (if is_large { 3 } else { 1 }, area.cols / 5);
        for (row, letters) in self.rows.iter().take(area.rows / rows).enumerate() {
            for (col, tile) in letters.chars().map(tile).enumerate() {
                let place: Rect = Rect::new(area.y + row * rows, area.x + col * cols, rows, cols);
                canvas.fill(
                    place,
                    Style::PLAIN.on(tile.ground.unwrap_or(self.grounds[(row + col) % 2])),
                );
                match tile.shape.filter(|_| is_large) {
                    Some(shape) => {
                        canvas.sprite(2 * place.y + 1, place.x + 1, &shape.picture(4), tile.ink)
                    }
                    None => drop(canvas.write_centred(
                        place,
                        &Line::styled(
                            window.symbol(tile.text[0], tile.text[1]),
                            Style::colored(tile.ink).bold(),
                        ),
                    )),
                }
            }
        }
    }
}

/// Draws the name of the collection in the middle of four rows.
pub(super) fn draw_banner(canvas: &mut Canvas, area: Rect) {
    canvas.sprite(
        2 * area.y,
        area.centred(1, BANNER[0].len()).x,
        &BANNER,
        theme::ACCENT,
    );
}
