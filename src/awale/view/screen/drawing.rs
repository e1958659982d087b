//! A wooden board with its seeds: two rows of houses, between the two stores.

use crate::awale::messages::side_name;
use crate::awale::rules::board::{House, ROW};
use crate::awale::view::board::{HINTED, Picture};
use crate::awale::view::frame::house_in;
use crate::game::Game;
use crate::play::palette::{self, BLACK};
use crate::terminal::canvas::{Canvas, Rect, Targets};
use crate::terminal::shapes::Shape;
use crate::terminal::style::{DisplayOptions, Line, Style};
use crate::terminal::theme::Color;

const BOARD: Color = Color::fixed(180);
const HOLLOW: Color = Color::fixed(94);
const SEED: Color = Color::fixed(230);

/// A seed where there is room for more than a symbol.
const LARGE_SEED: [&str; 2] = ["▟█▙", "▜█▛"];

/// The sizes of the parts of a board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    house_rows: usize,
    house_cols: usize,
    store_rows: usize,
    /// The columns between two houses.
    gap: usize,
}

/// From the largest. The last has room for numbers alone.
pub(super) const SCALES: [Scale; 7] = [
    Scale::new(13, 22, 5, 2),
    Scale::new(10, 16, 5, 2),
    Scale::new(8, 13, 4, 2),
    Scale::new(6, 9, 3, 1),
    Scale::new(5, 7, 3, 1),
    Scale::new(4, 6, 2, 1),
    Scale::new(0, 5, 0, 0),
];

impl Scale {
    const fn new(house_rows: usize, house_cols: usize, store_rows: usize, gap: usize) -> Scale {
        Scale {
            house_rows,
            house_cols,
            store_rows,
            gap,
        }
    }

    /// Each side has a line for its name, one for labels and one for counts.
    pub(super) fn size(self) -> (usize, usize) {
        (
            2 * (self.house_rows + self.store_rows + 3) + 1,
            ROW * (self.house_cols + self.gap) + self.gap.max(2),
        )
    }
}

/// What stands out on the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Emphasis {
    pub(super) cursor: Option<House>,
    /// The house that is changing, in the look of that change.
    pub(super) lit: Option<(House, Style)>,
}

/// Draws the board, and gives the place of each house.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    scale: Scale,
    picture: &Picture,
    emphasis: Emphasis,
    display: DisplayOptions,
) -> Targets<House> {
    canvas.fill(area, Style::PLAIN.on(BOARD));
    let mut houses: Targets<House> = Targets::default();
    let mut rest: Rect = area.centred(area.rows, ROW * (scale.house_cols + scale.gap) - scale.gap);
    for (row, side) in [!picture.bottom, picture.bottom].into_iter().enumerate() {
        // Each side's parts come in the same order, from its own edge.
        let mut take = |rows: usize| {
            if row == 0 {
                rest.take_top(rows)
            } else {
                rest.take_bottom(rows)
            }
        };
        let [name, store, labels, hollows, counts]: [Rect; 5] =
            [1, scale.store_rows, 1, scale.house_rows, 1].map(&mut take);
        let seeds: u8 = if picture.is_moving {
            picture.position.store(side)
        } else {
            picture.position.score(side)
        };
        canvas.write_centred(
            name,
            &written(format!("{}  {seeds}", side_name(display.lang, side))),
        );
        // The way of sowing.
        for x in [name.x + 1, name.right() - 2] {
            canvas.write(
                name.y,
                x,
                &written(display.glyph(["←", "→"], ["<", ">"])[row].to_owned()),
            );
        }
        draw_hollow(canvas, store, picture.position.store(side), display);
        for col in 0..ROW {
            let house: House = house_in(picture.bottom, row, col);
            let column = |part: Rect| Rect {
                x: part.x + col * (scale.house_cols + scale.gap),
                cols: scale.house_cols,
                ..part
            };
            canvas.write_centred(column(labels), &label(picture, house, emphasis, display));
            draw_hollow(
                canvas,
                column(hollows),
                picture.position.seeds(house),
                display,
            );
            canvas.write_centred(
                column(counts),
                &count(picture, house, emphasis, scale, display),
            );
            [labels, hollows, counts]
                .into_iter()
                .for_each(|part| houses.add(column(part), house));
        }
    }
    for (x, arrow) in [
        (rest.x, display.glyph("↓", "v")),
        (rest.right() - 1, display.glyph("↑", "^")),
    ] {
        canvas.write(rest.y, x, &written(arrow.to_owned()));
    }
    houses
}

fn written(text: String) -> Line {
    Line::styled(text, Style::colored(BLACK).bold())
}

/// The number that plays a house, and the letter that writes it.
fn label(picture: &Picture, house: House, emphasis: Emphasis, display: DisplayOptions) -> Line {
    let name: String = format!("{} {house}", house.number());
    let is_playable: bool = !picture.is_moving && picture.position.legal_moves().contains(&house);
    match house {
        _ if picture.marked.contains(&house) => Line::styled(format!("[{name}]"), HINTED),
        _ if emphasis.cursor == Some(house) => {
            let [left, right]: [&str; 2] = display.glyph(["▸", "◂"], [">", "<"]);
            Line::styled(
                format!("{left}{name}{right}"),
                Style::colored(BLACK)
                    .on(palette::CURSOR)
                    .bold()
                    .or_reversed(),
            )
        }
        _ if is_playable => written(name),
        _ => Line::styled(
            name,
            Style {
                dim: true,
                ..Style::colored(Color::fixed(238))
            },
        ),
    }
}

/// A house's count, and what the last move did to it.
fn count(
    picture: &Picture,
    house: House,
    emphasis: Emphasis,
    scale: Scale,
    display: DisplayOptions,
) -> Line {
    let (mut count, mark): (Line, Line) = (picture.count(house), picture.mark(house, display));
    if let Some((_, style)) = emphasis.lit.filter(|&(lit, _)| lit == house) {
        return Line::styled(format!(" ({count}) "), style.or_reversed());
    }
    if mark.width() > 0 && count.width() + 1 + mark.width() < scale.house_cols + scale.gap {
        count.push(" ", Style::PLAIN);
        count.append(&mark);
    }
    count
}

/// A house or a store, with its seeds.
fn draw_hollow(canvas: &mut Canvas, place: Rect, seeds: u8, display: DisplayOptions) {
    if place.rows == 0 {
        return;
    }
    let inside: Rect = if display.paints() {
        carve(canvas, place, display)
    } else {
        outline(canvas, place, display)
    };
    let seeds: usize = seeds.into();
    let room: (usize, usize) = (inside.rows, inside.cols);
    // The largest seeds of which all fit: drawn ones, symbols apart, symbols that touch.
    if let Some(spots) = spots(seeds, room, (2, 3), (1, 1))
        .filter(|_| !display.ascii && inside.rows >= 5 && inside.cols >= 11)
    {
        let seed: [Line; 2] = LARGE_SEED.map(|row| Line::styled(row, Style::colored(SEED)));
        return spots.into_iter().for_each(|(y, x)| {
            canvas.write_block(Rect::new(inside.y + y, inside.x + x, 2, 3), &seed)
        });
    }
    let crowded = || spots(seeds.min(room.0 * room.1), room, (1, 1), (0, 0));
    for (y, x) in spots(seeds, room, (1, 1), (0, 1))
        .or_else(crowded)
        .unwrap_or_default()
    {
        canvas.write(
            inside.y + y,
            inside.x + x,
            &Line::styled(display.glyph("●", "o"), Style::colored(SEED)),
        );
    }
}

/// Paints a hollow with rounded corners, and gives the place for its seeds.
fn carve(canvas: &mut Canvas, place: Rect, display: DisplayOptions) -> Rect {
    canvas.fill(place, Style::PLAIN.on(HOLLOW));
    let radius: usize = if display.ascii {
        0
    } else {
        (place.rows * 3 / 4).min(place.cols * 2 / 5).min(6)
    };
    for (y, row) in Shape::Disc.picture(2 * radius).iter().enumerate() {
        for (x, _) in row.match_indices(' ') {
            let half_row: usize = if y < radius {
                2 * place.y + y
            } else {
                2 * place.bottom() + y - 2 * radius
            };
            canvas.pixel(
                half_row,
                if x < radius {
                    place.x + x
                } else {
                    place.right() + x - 2 * radius
                },
                BOARD,
            );
        }
    }
    place.inset(
        usize::from(place.rows > 5),
        if place.cols > 4 * place.rows {
            radius
        } else {
            1
        },
    )
}

/// Draws the edge of a hollow, and gives the place for its seeds. A low one has only its two ends.
fn outline(canvas: &mut Canvas, place: Rect, display: DisplayOptions) -> Rect {
    let is_low: bool = place.rows < 3;
    for y in place.y..place.bottom() {
        let [left, middle, right]: [&str; 3] = match y {
            _ if y == place.y && !is_low => display.glyph(["╭", "─", "╮"], [".", "-", "."]),
            _ if y + 1 == place.bottom() && !is_low => {
                display.glyph(["╰", "─", "╯"], ["'", "-", "'"])
            }
            _ => display.glyph(["│", " ", "│"], ["|", " ", "|"]),
        };
        canvas.write(
            y,
            place.x,
            &Line::styled(
                format!("{left}{}{right}", middle.repeat(place.cols - 2)),
                Style::DIM,
            ),
        );
    }
    place.inset(usize::from(!is_low), 1)
}

/// Where to put some seeds of a size, so far apart, in the middle of a space: in rows as even as
/// can be. `None` if they do not fit. Each pair is a height and a width.
fn spots(
    seeds: usize,
    space: (usize, usize),
    size: (usize, usize),
    gap: (usize, usize),
) -> Option<Vec<(usize, usize)>> {
    let pitch: (usize, usize) = (size.0 + gap.0, size.1 + gap.1);
    let (most_rows, per_row): (usize, usize) =
        ((space.0 + gap.0) / pitch.0, (space.1 + gap.1) / pitch.1);
    if seeds > most_rows * per_row {
        return None;
    }
    let is_a_store: bool = per_row > 3 * most_rows;
    let rows: usize = seeds
        .div_ceil(per_row.max(1))
        .max(if is_a_store { 1 } else { seeds.isqrt() })
        .min(most_rows);
    let start =
        |count: usize, pitch: usize, gap: usize, space: usize| (space + gap - count * pitch) / 2;
    let row = |row: usize| {
        let count: usize = (seeds + row) / rows;
        (0..count).map(move |col| {
            (
                start(rows, pitch.0, gap.0, space.0) + row * pitch.0,
                start(count, pitch.1, gap.1, space.1) + col * pitch.1,
            )
        })
    };
    Some((0..rows).flat_map(row).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::theme::contrast;

    #[test]
    fn seeds_stand_out_and_each_has_a_place_of_its_own() {
        assert!(contrast(SEED, HOLLOW) >= 4.5);
        for seeds in 0..=12 {
            let places: std::collections::BTreeSet<_> = spots(seeds, (3, 7), (1, 1), (0, 1))
                .unwrap()
                .into_iter()
                .collect();
            assert_eq!(places.len(), seeds);
            assert!(places.iter().all(|&(y, x)| y < 3 && x < 7));
        }
        assert_eq!(spots(13, (3, 7), (1, 1), (0, 1)), None);
    }
}
