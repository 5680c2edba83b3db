//! A table: a header, under which every record is a row. None is a title or a comment.
//!
//! The [`header`] says what the columns are, the first row decides the [`shape`], and a [`record`]
//! has the cells of one row. From those three, [`rows`] reads each case.

mod header;
mod record;
mod rows;
mod shape;

pub use header::Header;
pub use record::Record;
use rows::Rows;
use shape::Shape;

use super::answers::Answers;
use super::error::{Error, Fault, Result, Warning};
use super::repeat::EXAMPLE_EVERY;
use super::source::Source;
use super::{diagnosis, list, words};

/// Answers what stands under the header.
#[inline(never)] // On its own, the loop over the rows is a tenth faster.
pub fn answer(
    header: &Header,
    mut record: Record,
    source: &mut Source,
    answers: &mut Answers,
) -> Result<Option<Warning>> {
    loop {
        if !read(&mut record, source, answers)? {
            return Err(Error::Refused(None, Fault::NoRows));
        } else if !is_skipped(&source.lines()[..record.taken], header) {
            break;
        }
        source.skip(record.taken, record.lines);
    }
    let shape = Shape::of(header, &record, &source.lines()[..record.taken])?;
    if shape == Shape::List {
        return list::answer(list::Start::read(source, true)?, source, answers);
    }

    answers.expect(None)?;
    let mut rows = Rows::new(header, shape);
    let mut pattern = None;
    for rows_in_full in 1.. {
        let text = &source.lines()[..record.taken];
        match rows.case(&record, text) {
            // Of the records that are skipped, only a header of column numbers looks like a case.
            Ok(case) if case == *b"01234567" && is_skipped(text, header) => {}
            Err(_) if is_skipped(text, header) => {}
            Err(fault) => return Err(diagnosis::of_row(text, fault).at(source.number)),
            Ok(case) => {
                rows.check_length(&record, source.number)?;
                answers.extend([case]);
                if rows_in_full % EXAMPLE_EVERY == 0 && !is_like_header(text, header) {
                    pattern = rows.pattern(&record, text);
                }
            }
        }
        source.skip(record.taken, record.lines);
        if let Some(pattern) = &pattern {
            pattern.answer(source, answers)?;
        }
        if !read(&mut record, source, answers)? {
            break;
        }
    }
    Ok(None)
}

/// Reads the record that comes next, and does not skip it. Returns false if there is none.
#[inline(always)]
fn read(record: &mut Record, source: &mut Source, answers: &mut Answers) -> Result<bool> {
    // How much of a record with an open quote has been read.
    let mut len = 0;
    loop {
        if source.lines().len() == len {
            answers.flush()?;
            if !source.wait_beyond(len)? {
                return if len == 0 { Ok(false) } else { Err(Fault::OpenQuote.at(source.number)) };
            }
        }
        if record.read(source.lines()).map_err(|fault| fault.at(source.number))? {
            return Ok(true);
        }
        len = source.lines().len();
    }
}

/// Whether a record is blank, or the header again, as `cat` leaves it.
fn is_skipped(text: &[u8], header: &Header) -> bool {
    words::is_blank(text)
        || words::in_lower_case(&words::ascii(text)).eq(header.words.iter().copied())
}

/// Whether a row differs from the header only in its digits, so that its pattern would fit both.
fn is_like_header(text: &[u8], header: &Header) -> bool {
    let zeroed = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
    words::in_lower_case(text).map(zeroed).eq(header.words.iter().copied().map(zeroed))
}
