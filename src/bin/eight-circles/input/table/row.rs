//! The case in the cells of one row.

use super::header::Header;
use crate::input::error::{Fault, quote};
use crate::input::repeat::{Field, Pattern, puzzle_fields};
use crate::input::value::{self, Case};
use crate::input::{diagnosis, words};

/// The record that was read last under a header.
pub struct Row<'a> {
    header: &'a Header,
    text: &'a [u8],
    /// How many cells stand before the header's first column: 1 for a label that it does not name.
    shift: usize,
}

impl<'a> Row<'a> {
    pub fn new(header: &'a Header, text: &'a [u8]) -> Self {
        let mut row = Self { header, text, shift: 0 };
        if header.names == 8 && header.columns.circles.is_some() {
            row.shift = usize::from(header.record.csv.is_none() || row.has_quoted_label());
        }
        row
    }

    /// Whether only the first cell is in quotes, which is how R writes the name of a row.
    pub fn has_quoted_label(&self) -> bool {
        let quotes = |bytes: &[u8]| memchr::memchr_iter(b'"', bytes).count();
        let label = self.header.record.cell(0);
        self.text.trim_ascii_start().starts_with(b"\"")
            && quotes(self.text) == 2 + 2 * quotes(label)
    }

    pub fn case(&self) -> Result<Case, Fault> {
        let Header { record, columns, names, .. } = self.header;
        if memchr::memchr(0, self.text).is_some() {
            return Err(Fault::Nul);
        } else if record.csv.is_none() && record.len != 9 {
            return Err(Fault::PrintedRow);
        }
        let mut unnamed = (*names..record.len).map(|column| self.cell(column));
        if let Some(cell) = unnamed.find(|cell| !words::is_blank(cell)) {
            return Err(Fault::RightOfNames(quote(cell)));
        }
        match (self.pushed_out(), columns.circles.is_some()) {
            (Some(cell), true) if digit(cell).is_some() => return Err(Fault::MayBeShifted),
            (Some(cell), false) if puzzle(cell).is_some() => return Err(Fault::MayBeShifted),
            _ => {}
        }

        let puzzle = columns.puzzle.and_then(|column| puzzle(self.cell(column)));
        let Some(circles) = &columns.circles else {
            let cell = self.cell(columns.puzzle.unwrap_or_default());
            return puzzle.ok_or_else(|| diagnosis::of_puzzle(&words::ascii(cell)));
        };
        let mut case = [0; 8];
        for (circle, &column) in circles.iter().enumerate() {
            let cell = self.cell(column);
            case[circle] = digit(cell).ok_or_else(|| diagnosis::of_circle(cell, circle))?;
        }
        if puzzle.is_some_and(|puzzle| puzzle != case) { Err(Fault::TwoPuzzles) } else { Ok(case) }
    }

    /// The pattern for rows like this one, unless other digits could change how they are read.
    pub fn pattern(&self) -> Option<Pattern> {
        let Header { record, columns, .. } = self.header;
        let is_sure = self.pushed_out().is_none_or(words::is_blank) && record.lines == 1;
        let mut fields: Vec<Field<'_>> = record.cells().map(|cell| (cell, None)).collect();
        match (columns.circles, columns.puzzle) {
            (Some(circles), None) if is_sure => {
                for (circle, column) in circles.into_iter().enumerate() {
                    fields[column + self.shift].1 = Some(circle);
                }
            }
            (None, Some(column)) if is_sure => {
                fields.splice(column..=column, puzzle_fields(self.cell(column))?);
            }
            _ => return None,
        }
        Pattern::of(self.text, &fields)
    }

    fn cell(&self, column: usize) -> &'a [u8] {
        self.header.record.cell(column + self.shift)
    }

    /// The cell after the puzzle, in a row with more cells than the header. One cell too many would
    /// have pushed the puzzle's end there, and if the last column is blank, nothing else shows that.
    fn pushed_out(&self) -> Option<&'a [u8]> {
        let Header { record, columns, cells, .. } = self.header;
        let last = || columns.circles.map_or(columns.puzzle, |circles| circles.into_iter().max());
        if record.len > cells + self.shift { Some(self.cell(last()? + 1)) } else { None }
    }
}

fn puzzle(cell: &[u8]) -> Option<Case> {
    value::puzzle(&words::ascii(cell))
}

/// The value in a circle's cell. A comma is never padding, since `,5` is a fraction.
#[inline(always)]
fn digit(cell: &[u8]) -> Option<u8> {
    if let [digit @ b'0'..=b'8'] = cell {
        return Some(*digit);
    }
    let cell = words::ascii(cell);
    let word = words::trim(&cell);
    value::circle(word).filter(|_| word.contains(&b',') || !cell.contains(&b','))
}
