//! What stands under a header. The first row shows it, and every later one must agree.

use super::header::Header;
use super::record::Record;
use crate::input::error::{Fault, Result};
use crate::input::{value, words};

#[derive(PartialEq)]
pub enum Shape {
    /// No rows, but a list, for which the header is only a title.
    List,
    /// Rows that start with a label, for which the header has no column.
    Labelled,
    Unlabelled,
}

impl Shape {
    pub fn of(header: &Header, first: &Record, text: &[u8]) -> Result<Self> {
        let Some(circles) = header.circles else { return Ok(Self::Unlabelled) };
        let has_label = if header.is_printed {
            // pandas prints a label to the left of the first name.
            let first_end = words::indent(&words::ascii(text)) + first.cell(0).len();
            first_end <= header.indent || first.has_quoted_label(text)
        } else {
            first.len == 9 && first.has_quoted_label(text)
        };
        // Under `,A,B,…`, the line `1,,,,,,,,` is a row with its number and no values.
        let may_be_count = circles.contains(&0) && is_count(first);
        let shape = match header.names {
            _ if header.names_only_circles && (first.len == 1 || may_be_count) => Self::List,
            8 if has_label => Self::Labelled,
            8 if header.is_printed => Self::List,
            _ => Self::Unlabelled,
        };
        if (shape == Self::List || header.is_printed) && !circles.is_sorted() {
            return Err(Fault::Reordered.at(header.line));
        }
        Ok(shape)
    }
}

/// A lone 0 among blank cells is a row number rather than a count.
fn is_count(record: &Record) -> bool {
    let count = value::number(words::trim(&words::ascii(record.cell(0))));
    count > Some(0) && record.cells().skip(1).all(words::is_blank)
}
