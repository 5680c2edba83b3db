//! A list: perhaps a count, and then lines of whole cases.

mod line;
mod start;

pub use start::Start;

use super::answers::Answers;
use super::error::{Error, Fault, Result, Warning};
use super::repeat::{EXAMPLE_EVERY, Pattern, puzzle_fields};
use super::source::Source;
use super::{diagnosis, value, words};

/// Answers the list, and returns the warning for any text after its last case.
pub fn answer(start: Start, source: &mut Source, answers: &mut Answers) -> Result<Option<Warning>> {
    answers.expect(start.count)?;
    answers.extend(start.cases);
    let mut pattern = None;
    let mut lines_in_full = 0;
    answers.flush()?;
    while answers.wanted() > 0 && source.wait_beyond(0)? {
        answers.offer(source)?;
        while answers.wanted() > 0 && !source.lines().is_empty() {
            let line = source.line();
            answer_line(&words::ascii(line), start.count, source.number, answers)?;
            lines_in_full += 1;
            if lines_in_full % EXAMPLE_EVERY == 0 {
                pattern = pattern_of(line);
            }
            source.skip(line.len(), 1);
            if let Some(pattern) = &pattern {
                pattern.answer(source, answers)?;
            }
        }
        answers.flush()?;
    }

    match (start.count, answers.cases()) {
        (None, cases) if cases > 1 && start.as_count == Some(cases - 1) => {
            Err(Fault::CountOrPuzzle.at(start.line))
        }
        (Some(count), cases) if cases < count => {
            Err(Error::Refused(None, Fault::MissingCases(cases, count)))
        }
        (Some(count), _) if !source.is_terminal => read_to_end(count, source),
        _ => Ok(None),
    }
}

fn answer_line(text: &[u8], count: Option<u64>, number: u64, answers: &mut Answers) -> Result<()> {
    let cases: &[_] = match value::puzzle(text) {
        Some(case) => &[case],
        None => &line::cases(text).ok_or_else(|| diagnosis::of_line(text).at(number))?,
    };
    match count {
        Some(count) if cases.len() as u64 > answers.wanted() => {
            return Err(Fault::FurtherCase(count).at(number));
        }
        Some(_) => {}
        None => line::check_cells(text).map_err(|fault| fault.at(number))?,
    }
    answers.extend(cases.iter().copied());
    Ok(())
}

fn pattern_of(line: &[u8]) -> Option<Pattern> {
    value::puzzle(line)?;
    Pattern::of(line, &puzzle_fields(line)?)
}

/// Makes sure that no case comes after the last one announced.
fn read_to_end(count: u64, source: &mut Source) -> Result<Option<Warning>> {
    let mut first = None;
    while start::skip_blank_lines(source)? {
        let text = words::ascii(source.line());
        if let Some(fault) = diagnosis::of_bytes(&text) {
            return Err(fault.at(source.number));
        } else if count == 0 {
            return Err(Fault::AfterZero.at(source.number));
        } else if line::may_hold_case(&text) {
            return Err(Fault::FurtherCase(count).at(source.number));
        }
        first.get_or_insert(source.number);
        source.skip_line();
    }
    Ok(first.map(|line| Warning { line, skipped: "the text after the last case".into() }))
}
