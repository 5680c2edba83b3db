//! A table: a header, under which every record is a row. None is a title or a comment.

mod columns;
mod header;
mod record;
mod row;

pub use columns::MOST_OF_EIGHT;
pub use header::Header;
use row::Row;

use super::answers::Answers;
use super::error::{Error, Fault, Result};
use super::repeat::EXAMPLE_EVERY;
use super::source::Source;
use super::{diagnosis, value, words};

/// Reads the first record under a header, and says whether it starts a list instead of a table.
pub fn is_over_list(
    header: &mut Header,
    source: &mut Source,
    answers: &mut Answers,
) -> Result<bool> {
    loop {
        if !next_record(header, source, answers)? {
            return Err(Error::Refused(None, Fault::NoRows));
        } else if !is_skipped(&source.lines()[..header.record.taken], header) {
            break;
        }
        source.skip(header.record.taken, header.record.lines);
    }
    let Some(circles) = header.columns.circles else { return Ok(false) };
    let text = &source.lines()[..header.record.taken];
    let line = words::ascii(text);
    // A lone 0 among blank cells is a row number rather than a count.
    let is_count = words::split(&line).count() == 1 && value::number(words::trim(&line)) > Some(0);
    // pandas prints a label to the left of the first name.
    let indent = |line: &[u8]| line.len() - line.trim_ascii_start().len();
    let first_end = indent(&line) + header.record.cell(0).len();
    let is_printed = header.record.csv.is_none();
    let has_label = header.names > 8
        || first_end <= indent(&header.text)
        || Row::new(header, text).has_quoted_label();

    let is_list = is_count || header.record.len == 1 || (is_printed && !has_label);
    if (is_list || is_printed) && !circles.is_sorted() {
        return Err(Fault::Reordered.at(header.line));
    }
    Ok(is_list)
}

/// Answers the rows, of which the first has been read.
pub fn answer(mut header: Header, source: &mut Source, answers: &mut Answers) -> Result<()> {
    answers.expect(None)?;
    let mut pattern = None;
    for rows_in_full in 1.. {
        let text = &source.lines()[..header.record.taken];
        let row = Row::new(&header, text);
        let refuse = |fault| diagnosis::of_drawing(text).unwrap_or(fault).at(source.number);
        match row.case() {
            // Of the records that are skipped, only a header of column numbers looks like a case.
            Ok([b'0', b'1', ..]) | Err(_) if is_skipped(text, &header) => {}
            Err(fault) => return Err(refuse(fault)),
            Ok(case) => {
                answers.extend([case]);
                // Such a header must not fit the pattern either.
                let zeroed = |byte: &u8| if byte.is_ascii_digit() { b'0' } else { *byte };
                if rows_in_full % EXAMPLE_EVERY == 0 && !has_same_words(text, &header.text, zeroed)
                {
                    pattern = row.pattern();
                }
            }
        }
        source.skip(text.len(), header.record.lines);
        if let Some(pattern) = &pattern {
            pattern.answer(source, answers)?;
        }
        if !next_record(&mut header, source, answers)? {
            break;
        }
    }
    Ok(())
}

/// Reads the record that comes next, and does not skip it. Returns false if there is none.
fn next_record(header: &mut Header, source: &mut Source, answers: &mut Answers) -> Result<bool> {
    // How much of a record with an open quote has been read.
    let mut len = 0;
    loop {
        if source.lines().len() == len {
            answers.flush()?;
            if !source.wait_beyond(len)? {
                return if len == 0 { Ok(false) } else { Err(Fault::OpenQuote.at(source.number)) };
            }
        }
        if header.record.read(source.lines()).map_err(|fault| fault.at(source.number))? {
            return Ok(true);
        }
        len = source.lines().len();
    }
}

/// Whether a record is blank, or the header again, as `cat` leaves it.
fn is_skipped(text: &[u8], header: &Header) -> bool {
    words::is_blank(text) || has_same_words(&words::ascii(text), &header.text, |byte| *byte)
}

/// Whether two texts have the same words, apart from letter case, once each byte is `mapped`.
fn has_same_words(a: &[u8], b: &[u8], mapped: impl Fn(&u8) -> u8) -> bool {
    let [a, b] = [a, b].map(|text| {
        let bytes = words::split(text).flat_map(|word| word.iter().chain(b" "));
        bytes.map(|byte| mapped(byte).to_ascii_lowercase())
    });
    a.eq(b)
}
