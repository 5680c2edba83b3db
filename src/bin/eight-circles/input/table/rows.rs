//! The case in each row. A cell too many or too few shifts the circles, so a row is refused wherever
//! the cell beside them may have moved.

use super::header::Header;
use super::record::Record;
use super::shape::Shape;
use crate::input::error::{Fault, Result, quote};
use crate::input::repeat::{Field, Pattern, puzzle_fields};
use crate::input::value::{self, Case};
use crate::input::{diagnosis, words};

pub struct Rows<'a> {
    header: &'a Header,
    /// How many cells stand before the header's first column: 1 for a label.
    shift: usize,
    /// The line of the last row that was shorter than the header.
    short_row: Option<u64>,
    /// Whether any row has had a number after its circles, or a puzzle after its puzzle.
    has_number: bool,
}

impl<'a> Rows<'a> {
    pub fn new(header: &'a Header, shape: Shape) -> Self {
        let shift = usize::from(shape == Shape::Labelled);
        Self { header, shift, short_row: None, has_number: false }
    }

    pub fn case(&self, record: &Record, text: &[u8]) -> Result<Case, Fault> {
        self.check_shape(record, text)?;
        let cell = |column| record.cell(column + self.shift);
        let puzzle = self.header.puzzle.and_then(|column| puzzle(cell(column)));
        let Some(circles) = &self.header.circles else {
            let cell = cell(self.header.neighbour - 1);
            return puzzle.ok_or_else(|| diagnosis::of_puzzle(&words::ascii(cell)));
        };
        let mut case = [0; 8];
        for (circle, &column) in circles.iter().enumerate() {
            case[circle] = match cell(column) {
                &[digit @ b'0'..=b'8'] => digit,
                cell => digit(cell).ok_or_else(|| diagnosis::of_circle(cell, circle))?,
            };
        }
        if puzzle.is_some_and(|puzzle| puzzle != case) { Err(Fault::TwoPuzzles) } else { Ok(case) }
    }

    fn check_shape(&self, record: &Record, text: &[u8]) -> Result<(), Fault> {
        let is_labelled = self.shift > 0;
        let named = self.header.names + self.shift;
        if memchr::memchr(0, text).is_some() {
            return Err(Fault::Nul);
        } else if record.len < named && (is_labelled || self.header.is_printed) {
            return Err(Fault::ShortOfLabel(record.len));
        } else if is_labelled && !self.header.is_printed && !record.has_quoted_label(text) {
            return Err(Fault::OtherQuotes);
        }
        let mut unnamed = (named..record.len).map(|column| record.cell(column));
        if let Some(cell) = unnamed.find(|cell| !words::is_blank(cell)) {
            return Err(Fault::RightOfNames(quote(cell)));
        }
        match (self.pushed_out(record), self.header.circles.is_some()) {
            (Some(cell), true) if digit(cell).is_some() => Err(Fault::MayBeShifted),
            (Some(cell), false) if puzzle(cell).is_some() => Err(Fault::MayBeShifted),
            _ => Ok(()),
        }
    }

    /// A row that lost a circle looks whole if a number from the next column has taken its place.
    /// Rows that fit a pattern need no such check, since other digits change nothing here.
    pub fn check_length(&mut self, record: &Record, line: u64) -> Result<()> {
        if record.len < self.header.cells + self.shift {
            self.short_row = Some(line);
        }
        if !self.has_number {
            let cell = words::ascii(record.cell(self.header.neighbour + self.shift));
            let are_numeric = |circles: [&[u8]; 8]| circles.into_iter().all(value::is_numeric);
            self.has_number = match self.header.circles {
                Some(_) => value::is_numeric(words::trim(&cell)),
                None => value::circles(&cell).is_some_and(are_numeric),
            };
        }
        match self.short_row {
            Some(short_row) if self.has_number => Err(Fault::MayLackCircle(short_row).at(line)),
            _ => Ok(()),
        }
    }

    /// The pattern for rows like this one, unless other digits could change how they are read.
    pub fn pattern(&self, record: &Record, text: &[u8]) -> Option<Pattern> {
        let is_sure = self.pushed_out(record).is_none_or(words::is_blank) && record.lines == 1;
        let mut fields: Vec<Field<'_>> = record.cells().map(|cell| (cell, None)).collect();
        match (self.header.circles, self.header.puzzle) {
            (Some(circles), None) if is_sure => {
                for (circle, column) in circles.into_iter().enumerate() {
                    fields[column + self.shift].1 = Some(circle);
                }
            }
            (None, Some(column)) if is_sure => {
                fields.splice(column..=column, puzzle_fields(record.cell(column))?);
            }
            _ => return None,
        }
        Pattern::of(text, &fields)
    }

    /// The cell after the puzzle, in a row with more cells than the header. One cell too many would
    /// have pushed the puzzle's end there, and if the last column is blank, nothing else shows that.
    fn pushed_out<'r>(&self, record: &'r Record) -> Option<&'r [u8]> {
        let is_long = record.len > self.header.cells + self.shift;
        is_long.then(|| record.cell(self.header.neighbour + self.shift))
    }
}

fn puzzle(cell: &[u8]) -> Option<Case> {
    value::puzzle(&words::ascii(cell))
}

/// The value in a circle's cell. A comma is never padding, since `,5` is a fraction.
#[cold]
fn digit(cell: &[u8]) -> Option<u8> {
    let cell = words::ascii(cell);
    let word = words::trim(&cell);
    value::circle(word).filter(|_| word.contains(&b',') || !cell.contains(&b','))
}
