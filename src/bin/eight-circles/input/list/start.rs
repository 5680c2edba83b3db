//! The first line of a list, which is the count, a case, or the count with all its cases.

use eight_circles::Puzzle;

use super::line;
use crate::input::error::{Error, Fault, Result};
use crate::input::source::Source;
use crate::input::{diagnosis, value, words};

pub struct Start {
    pub line: u64,
    pub count: Option<u64>,
    pub cases: Vec<Puzzle>,
    /// What a compact puzzle such as `10000000` would be as a count.
    pub as_count: Option<u64>,
    /// Whether the line is only a count and leaves a quote open, as `"3` does. The list is then one cell,
    /// and the text above and below it may be rows of a table whose header is damaged.
    pub is_in_cell: bool,
}

impl Start {
    pub fn read(source: &mut Source, has_header: bool) -> Result<Self> {
        if !skip_blank_lines(source)? {
            return Err(Error::Refused(None, Fault::NoValues));
        }
        let line = source.number;
        let text = words::ascii(source.line());
        let (count, cases) = count_and_cases(&text, has_header).map_err(|fault| fault.at(line))?;
        let as_count = value::number(words::trim(&text)).filter(|_| count.is_none());
        let is_in_cell = cases.is_empty() && memchr::memchr_iter(b'"', &text).count() % 2 == 1;
        let mut start = Self { line, count, cases, as_count, is_in_cell };
        source.skip_line();
        if as_count.is_some() && skip_blank_lines(source)? {
            let next = words::ascii(source.line());
            if words::split(&next).nth(1).is_some() && !words::trim(&next).starts_with(b"#") {
                start.count = start.as_count.take();
                start.cases.clear();
            }
        }
        Ok(start)
    }
}

/// Moves to the next line that has a word. Returns false if there is none.
pub fn skip_blank_lines(source: &mut Source) -> Result<bool> {
    while source.wait_beyond(0)? && words::is_blank(source.line()) {
        source.skip_line();
    }
    Ok(!source.lines().is_empty())
}

fn count_and_cases(text: &[u8], has_header: bool) -> Result<(Option<u64>, Vec<Puzzle>), Fault> {
    let has_any = |bytes: &[u8]| text.iter().any(|byte| bytes.contains(byte));
    if let Some(case) = value::puzzle(text) {
        line::check_cells(text)?;
        let counts_up = (case.to_array() == [0, 1, 2, 3, 4, 5, 6, 7]
            && words::split(text).count() == 8)
            || (case.to_array() == [1, 2, 3, 4, 5, 6, 7, 8] && has_any(&words::CELL_ENDS));
        if counts_up && !has_header && !has_any(b"([{") {
            return Err(Fault::ColumnNumbers);
        }
        return Ok((None, vec![case]));
    }

    let mut words = words::split(text);
    let first = words.next().filter(|word| value::whole_part(word).is_some());
    let first = first.ok_or_else(|| diagnosis::of_line(text))?;
    let count = value::number(first).ok_or(Fault::CountTooLarge)?;
    match line::cases(&words::trim(text)[first.len()..]) {
        Some(cases) if (count, cases.len()) == (1, 1) && has_any(&words::CELL_ENDS) => {
            Err(Fault::CountOrRow)
        }
        // Under a header, a count stands in the first cell.
        Some(_) if has_header && b",;|".contains(&text[words::indent(text)]) => {
            Err(Fault::BlankCell)
        }
        Some(cases) if cases.is_empty() || cases.len() as u64 == count => {
            line::check_cells(text)?;
            Ok((Some(count), cases))
        }
        _ if words.clone().count() > 8 && words.all(|word| value::value(word).is_some()) => {
            Err(Fault::FirstLineLength(words::split(text).count()))
        }
        _ => Err(diagnosis::of_line(text)),
    }
}
