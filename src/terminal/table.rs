//! Rows of cells, in columns under their headings.

use super::style::{Line, Style};

/// The columns of the terminal between two of the table.
const GAP: usize = 2;

/// A column's heading, and the side that its cells keep to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Column<'a> {
    Left(&'a str),
    Right(&'a str),
}

/// The headings, then a line for each row. A column whose cells are all empty is left out.
pub(crate) fn table<const N: usize>(
    columns: [Column; N],
    rows: impl IntoIterator<Item = [impl Into<Line>; N]>,
) -> Vec<Line> {
    let headings: [Line; N] = columns
        .map(|(Column::Left(heading) | Column::Right(heading))| Line::styled(heading, Style::BOLD));
    let rows: Vec<[Line; N]> = rows.into_iter().map(|row| row.map(Into::into)).collect();
    let width_of = |place: usize| {
        let widest: usize = rows.iter().map(|row| row[place].width()).max()?;
        (widest > 0).then(|| (place, widest.max(headings[place].width())))
    };
    let widths: Vec<(usize, usize)> = (0..N).filter_map(width_of).collect();
    let lay_out = |row: &[Line; N]| {
        let (mut line, mut start, mut end): (Line, usize, usize) = Default::default();
        for &(place, width) in &widths {
            let own: usize = row[place].width();
            let indent: usize = match columns[place] {
                Column::Left(_) => 0,
                Column::Right(_) => width - own,
            };
            if own > 0 {
                line.push(" ".repeat(start + indent - end), Style::PLAIN);
                line.append(&row[place]);
                end = start + indent + own;
            }
            start += width + GAP;
        }
        line
    };
    [&headings].into_iter().chain(&rows).map(lay_out).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_keep_to_their_side_and_an_empty_column_goes() {
        let columns = [
            Column::Left("Name"),
            Column::Left("None"),
            Column::Right("N"),
        ];
        let lines = table(columns, [["é", "", "120"], ["longer", "", "7"]]);
        let lines: Vec<String> = lines.iter().map(Line::to_string).collect();
        assert_eq!(lines, ["Name      N", "é       120", "longer    7"]);
    }
}
