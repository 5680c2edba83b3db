//! The puzzle in one row. A cell too many or too few shifts the circles, so a row is refused wherever
//! the cell beside them may have moved.

use eight_circles::Puzzle;

use super::header::Header;
use super::record::Record;
use crate::input::error::{Fault, quote};
use crate::input::pattern::{Field, Pattern, puzzle_fields};
use crate::input::{diagnosis, value, words};

pub struct Row<'a> {
    pub header: &'a Header,
    pub record: &'a Record,
    pub text: &'a [u8],
    /// How many cells stand before the header's first column: 1 for a label.
    pub shift: usize,
}

impl Row<'_> {
    pub fn puzzle(&self) -> Result<Puzzle, Fault> {
        self.check_length()?;
        self.check_cells()?;
        let whole = self.header.puzzle.and_then(|column| puzzle(self.cell(column)));
        let Some(circles) = &self.header.circles else {
            let cell = self.cell(self.header.neighbour - 1);
            return whole.ok_or_else(|| diagnosis::of_puzzle(&words::ascii(cell)));
        };
        let mut values = [0; 8];
        for (circle, &column) in circles.iter().enumerate() {
            values[circle] = match self.cell(column) {
                &[digit @ b'0'..=b'8'] => digit - b'0',
                cell => value(cell).ok_or_else(|| diagnosis::of_circle(cell, circle))?,
            };
        }
        let puzzle = value::puzzle_of(values);
        if whole.is_some_and(|whole| whole != puzzle) { Err(Fault::TwoPuzzles) } else { Ok(puzzle) }
    }

    /// The pattern for rows like this one, unless other digits could change how they are read.
    pub fn pattern(&self) -> Option<Pattern> {
        let may_be_shifted = self.pushed_out().is_some_and(|cell| !words::is_blank(cell));
        if may_be_shifted || self.record.lines > 1 || self.header.is_like(self.text) {
            return None;
        }
        let mut fields: Vec<Field<'_>> = self.record.cells().map(|cell| (cell, None)).collect();
        match (self.header.circles, self.header.puzzle) {
            (Some(circles), None) => {
                for (circle, column) in circles.into_iter().enumerate() {
                    fields[column + self.shift].1 = Some(circle);
                }
            }
            (None, Some(column)) => {
                fields.splice(column..=column, puzzle_fields(self.cell(column))?);
            }
            _ => return None,
        }
        Pattern::of(self.text, &fields)
    }

    /// A row that lost a circle would look whole if a number from the next column took its place.
    fn check_length(&self) -> Result<(), Fault> {
        let Header { names, cells, line, .. } = *self.header;
        let len = self.record.len;
        if len == 1 {
            return Err(Fault::OneCell(names + self.shift, line));
        } else if len < names + self.shift {
            return Err(Fault::ShortRow(len, names + self.shift, line));
        }
        // Such a row also reaches the last name if separators close each line, with a blank cell.
        if len < cells && names > self.header.neighbour && words::is_blank(self.cell(names - 1)) {
            return Err(Fault::ShortRow(len, cells, line));
        }
        Ok(())
    }

    fn check_cells(&self) -> Result<(), Fault> {
        let Self { header, record, text, shift } = *self;
        let filled = |column| Some(self.cell(column)).filter(|cell| !words::is_blank(cell));
        if memchr::memchr(0, text).is_some() {
            return Err(Fault::Nul);
        } else if shift > 0 && !header.is_printed && !record.has_quoted_label(text) {
            return Err(Fault::OtherQuotes);
        } else if let Some(cell) = header.gaps.iter().copied().find_map(filled) {
            return Err(Fault::AmongCircles(quote(cell)));
        } else if let Some(cell) = (header.names..record.len - shift).find_map(filled) {
            return Err(Fault::RightOfNames(quote(cell), header.line));
        }
        match (self.pushed_out(), header.circles.is_some()) {
            (Some(cell), true) if value(cell).is_some() => Err(Fault::MayBeShifted(header.line)),
            (Some(cell), false) if puzzle(cell).is_some() => Err(Fault::MayBeShifted(header.line)),
            _ => Ok(()),
        }
    }

    /// The cell after the puzzle, in a row with more cells than the header. One cell too many would
    /// have pushed the puzzle's end there, and if the last column is blank, nothing else shows that.
    fn pushed_out(&self) -> Option<&[u8]> {
        let is_long = self.record.len > self.header.cells + self.shift;
        is_long.then(|| self.cell(self.header.neighbour))
    }

    /// The cell under a column of the header.
    fn cell(&self, column: usize) -> &[u8] {
        self.record.cell(column + self.shift)
    }
}

fn puzzle(cell: &[u8]) -> Option<Puzzle> {
    value::puzzle(&words::ascii(cell))
}

/// The value in a circle's cell. A comma is never padding, since `,5` is a fraction.
#[cold]
fn value(cell: &[u8]) -> Option<u8> {
    let cell = words::ascii(cell);
    let word = words::trim(&cell);
    value::circle(word).filter(|_| word.contains(&b',') || !cell.contains(&b','))
}
