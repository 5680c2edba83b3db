//! A list: perhaps a count, and then lines of whole cases.

mod end;
mod line;
mod start;

pub use start::Start;

use super::case::Joined;
use super::collector::Collector;
use super::error::{Error, Fault, Result, Warning};
use super::pattern::{Example, Pattern, puzzle_fields};
use super::source::Source;
use super::{diagnosis, value, words};

/// Reads the list, and returns the warning for any text after its last case.
pub fn read(
    start: Start,
    source: &mut Source,
    collector: &mut Collector,
) -> Result<Option<Warning>> {
    collector.most = start.count.unwrap_or(u64::MAX);
    collector.extend(&start.cases);
    collector.hand_on()?;
    let mut example = Example::default();
    // The first case decides. No fast path takes that case if it is compact.
    let mut is_compact = false;
    while collector.cases < collector.most && source.wait_beyond(0)? {
        while collector.cases < collector.most && !source.lines().is_empty() {
            if !collector.take(source, true, &example) {
                let line = source.line();
                let text = &words::ascii(line);
                if collector.cases == 0 {
                    is_compact = value::is_compact(words::trim(text));
                }
                read_line(text, start.count, collector).map_err(|fault| fault.at(source.number))?;
                example.offer(source.lines(), || Pattern::of(line, &puzzle_fields(line)?));
                source.skip(line.len(), 1);
            }
        }
        collector.hand_on()?;
    }

    match (start.count, collector.cases) {
        (None, cases) if cases > 1 && start.as_count == Some(cases - 1) => {
            Err(Fault::CountOrPuzzle.at(start.line))
        }
        (Some(count), cases) if cases < count => {
            Err(Error::Refused(None, Fault::MissingCases(cases, count)))
        }
        (Some(count), _) if !source.is_terminal => {
            // Below separated values, eight digits among other text are a time or a date.
            let joined =
                if is_compact || start.is_in_cell { Joined::Label } else { Joined::Nothing };
            end::read(count, joined, source)
        }
        _ => Ok(None),
    }
}

fn read_line(text: &[u8], count: Option<u64>, collector: &mut Collector) -> Result<(), Fault> {
    let cases: &[_] = match value::puzzle(text) {
        Some(puzzle) => &[puzzle],
        None => &line::cases(text).ok_or_else(|| diagnosis::of_line(text))?,
    };
    if count.is_none() {
        line::check_cells(text)?;
    } else if cases.len() as u64 > collector.most - collector.cases {
        return Err(Fault::FurtherCase(collector.most));
    }
    collector.extend(cases);
    Ok(())
}
