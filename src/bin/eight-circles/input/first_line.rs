//! The first line of values, which is the count, a case, or the count with all its cases.

use super::line::Line;
use super::stop::{Remark, Stop};
use super::streams::Streams;
use super::title::Title;
use super::words;

/// One word more than a count of 8 with its cases.
const TOO_MANY: usize = 1 + 8 * 8 + 1;

#[derive(Default)]
pub struct Start {
    /// The line that has been read and is still to be answered.
    pub next: Option<Line>,
    pub has_row_numbers: bool,
    pub warning: Option<Remark>,
    /// Why the count may have been meant as a case. It is said if the number of cases is wrong.
    pub doubt: Option<String>,
}

pub fn read(streams: &mut Streams<'_>, title: &Title) -> Result<Start, Stop> {
    let mut start = Start::default();
    let Some(mut first) = streams.line()? else {
        title.check_for_cases(false)?;
        return Ok(start);
    };
    title.check_columns(&first)?;
    if title.shows_row_number(&first) {
        title.check_for_cases(false)?;
        return Ok(Start { next: Some(first), has_row_numbers: true, ..start });
    }
    match first.words.len() {
        1 if words::number(&first.words[0]).is_ok() => return lone_number(streams, title, first),
        len @ ..=8 => {
            title.check_for_cases(len == 1)?;
            if first.counts_up() {
                let warning = "answered this line as case 1, but it may be a header";
                start.warning = Some(Remark::at(first.number, warning.into()));
            }
        }
        9 => start.doubt = doubt(&first, "with one case, but its first column may be row numbers"),
        _ => refuse_puzzles_in_a_row(streams, &mut first)?,
    }
    Ok(Start { next: Some(first), ..start })
}

/// A long line that starts with 0 to 8 may be puzzles with no count, and each would be misread by one
/// value. So none is answered until the length of the line is known.
fn refuse_puzzles_in_a_row(streams: &mut Streams<'_>, first: &mut Line) -> Result<(), Stop> {
    if words::circle_value(&first.words[0]).is_some() {
        streams.read_words(first, TOO_MANY)?;
        if first.words.len() % 8 == 0 || first.words.len() == TOO_MANY {
            let advice = "that are not a count and its cases; \
                          put the count first, or each puzzle on its own line";
            return Err(first.wrong_length(advice).into());
        }
    }
    Ok(())
}

/// A number alone is the count, unless it is a compact puzzle and the next line is one word too.
fn lone_number(streams: &mut Streams<'_>, title: &Title, first: Line) -> Result<Start, Stop> {
    let looks_compact = words::looks_compact(&first.words[0]);
    let as_puzzle = if looks_compact { Some(words::puzzle(&first.words)) } else { None };
    let may_be_puzzle = matches!(as_puzzle, Some(Ok(_)));
    // A sure count is fed before the next line is read, since a count of 0 must not wait for one.
    if !may_be_puzzle {
        streams.answerer.feed_values(&first, words::numbers(&first.words))?;
    }
    let next = streams.line()?;
    let next_may_be_compact = next.as_ref().is_none_or(|line| line.words.len() == 1);

    let doubt = match as_puzzle {
        Some(Ok(_)) if next_may_be_compact => {
            title.check_for_cases(true)?;
            streams.answer(first)?;
            None
        }
        Some(Ok(_)) => {
            streams.answerer.feed_values(&first, words::numbers(&first.words))?;
            doubt(&first, "not as a compact puzzle, because the next line is not compact")
        }
        Some(Err(cause)) if next_may_be_compact => {
            doubt(&first, &format!("since it is no puzzle ({cause})"))
        }
        None if first.has_blank_cells() => {
            doubt(&first, "so if it is a case, write 0 in its blank cells")
        }
        _ => None,
    };
    Ok(Start { next, doubt, ..Start::default() })
}

fn doubt(first: &Line, why: &str) -> Option<String> {
    Some(format!("line {} was read as the count, {why}", first.number))
}
