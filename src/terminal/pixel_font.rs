//! Figures and a few signs, as pictures for [`Canvas::sprite`](super::canvas::Canvas::sprite).

const SIGNS: &str = "0123456789-?⚑X!";
const WIDTH: usize = 3;
pub(crate) const HEIGHT: usize = 5;
/// Each of [`SIGNS`], with one pixel between them.
#[rustfmt::skip]
const FONT: [&str; HEIGHT] = [
    "###  #  ### ### # # ### ### ### ### ###     ### ##  # #  # ",
    "# # ##    #   # # # #   #     # # # # #       # ### # #  # ",
    "# #  #  ### ### ### ### ###   # ### ### ###  ## ##   #   # ",
    "# #  #  #     #   #   # # #   # # #   #         #   # #    ",
    "### ### ### ###   # ### ###   # ### ###      #  #   # #  # ",
];
const BOMB: [&str; HEIGHT] = ["# # #", " ### ", "#####", " ### ", "# # #"];

pub(crate) fn picture(sign: char) -> Option<[&'static str; HEIGHT]> {
    if sign == '*' {
        return Some(BOMB);
    }
    let start: usize = (WIDTH + 1) * SIGNS.chars().position(|own| own == sign)?;
    Some(FONT.map(|row| &row[start..start + WIDTH]))
}
