//! The first line of values, which is the count, a case, or the count with all its cases.

use std::mem;

use super::heading::Heading;
use crate::input::stop::{Remark, Stop};
use crate::input::streams::Streams;
use crate::input::title::Title;
use crate::input::words::{self, Line};

/// One word more than a count of 8 with its cases.
const TOO_MANY: usize = 1 + 8 * 8 + 1;

#[derive(Default)]
pub struct Start {
    pub has_count: bool,
    pub has_row_numbers: bool,
    pub warning: Option<Remark>,
    /// Why the count may have been meant as a case. It is said if the number of cases is wrong.
    pub doubt: Option<String>,
}

/// Leaves in `line` the first line that is still to be answered.
pub fn read(
    streams: &mut Streams<'_>,
    title: &Title,
    heading: &Heading,
    line: &mut Line,
) -> Result<Start, Stop> {
    streams.next_line(line)?;
    heading.check_first(line)?;
    let mut start = Start::default();
    match line.words()[..] {
        [word] if words::number(word).is_ok() => return lone_number(streams, title, line),
        _ if line.len() <= 8 => {
            title.check_for_cases(line.len() == 1)?;
            if counts_up(line) {
                let warning = "answered this line as case 1, but it may be a header";
                start.warning = Some(Remark::at(line.number, warning.into()));
            }
        }
        _ if line.len() == 9 && heading.allows_row_numbers => {
            title.check_for_cases(false)?;
            start.has_row_numbers = true;
        }
        _ if line.len() == 9 => {
            start.has_count = true;
            start.doubt = doubt(line, "with one case, but its first column may be row numbers");
            if heading.has_too_many_names {
                let warning = "read the first value as the count; if it is a circle, \
                               name the columns A to H";
                start.warning = Some(Remark::at(line.number, warning.into()));
            }
        }
        _ => {
            start.has_count = true;
            refuse_puzzles_in_a_row(streams, line)?;
        }
    }
    Ok(start)
}

/// Whether the values are 0 to 7 or 1 to 8, as in a header that numbers the columns.
fn counts_up(line: &Line) -> bool {
    let values: Vec<Option<u8>> = line.words().into_iter().map(words::circle_value).collect();
    [0, 1].into_iter().any(|first| (first..first + 8).map(Some).eq(values.iter().copied()))
}

/// A long line that starts with 0 to 8 may be puzzles with no count, and each would be misread by one
/// value. So none is answered until the length of the line is known.
fn refuse_puzzles_in_a_row(streams: &mut Streams<'_>, first: &mut Line) -> Result<(), Stop> {
    if words::circle_value(first.words()[0]).is_none() {
        return Ok(());
    }
    if !first.has_ended {
        streams.read_words(first, TOO_MANY)?;
    }
    if first.len() % 8 == 0 || first.len() == TOO_MANY {
        let advice = "that are not a count and its cases; \
                      put the count first, or each puzzle on its own line";
        return Err(first.wrong_length(advice).into());
    }
    Ok(())
}

/// A number alone is the count, unless it is a compact puzzle and the next line is one word too.
fn lone_number(streams: &mut Streams<'_>, title: &Title, line: &mut Line) -> Result<Start, Stop> {
    let first = mem::take(line);
    let words = first.words();
    let as_puzzle = if words::looks_compact(words[0]) { Some(words::puzzle(&words)) } else { None };
    // A sure count is fed before the next line is read, since a count of 0 must not wait for one.
    if first.case().is_none() {
        streams.answerer.feed_values(first.number, words::numbers(&words), true)?;
    }
    streams.next_line(line)?;
    let next_may_be_compact = line.len() <= 1;

    let doubt = match (first.case(), as_puzzle) {
        (Some(case), _) if next_may_be_compact => {
            title.check_for_cases(true)?;
            streams.answerer.queue(first.number, case)?;
            return Ok(Start::default());
        }
        (Some(_), _) => {
            streams.answerer.feed_values(first.number, words::numbers(&words), true)?;
            doubt(&first, "not as a compact puzzle, because the next line is not compact")
        }
        (None, Some(Err(cause))) if next_may_be_compact => {
            doubt(&first, &format!("since it is no puzzle ({cause})"))
        }
        (None, None) if first.has_blank_cells() => {
            doubt(&first, "so if it is a case, write 0 in its blank cells")
        }
        _ => None,
    };
    Ok(Start { has_count: true, doubt, ..Start::default() })
}

fn doubt(first: &Line, why: &str) -> Option<String> {
    Some(format!("line {} was read as the count, {why}", first.number))
}
