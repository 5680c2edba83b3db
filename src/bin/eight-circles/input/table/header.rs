//! A line of names that says which columns hold the puzzle.

use super::record::Record;
use crate::input::case::{self, Joined};
use crate::input::error::{Fault, Result};
use crate::input::names::{self, Circles};
use crate::input::series::Columns;
use crate::input::source::{Source, first_line};
use crate::input::{diagnosis, value, words};

/// A quoted name may hold line ends. This many bytes are searched for its closing quote.
const FARTHEST_QUOTE: usize = 16 * 1024;

/// A header may have names that are not UTF-8, as in GBK. But if it has more bytes than this, it is
/// the wrong file, and its names would take many times its size.
const LONGEST_OTHER_ENCODING: usize = 1 << 20;

pub struct Header {
    pub line: u64,
    /// Whether it has spaces between its names, and is not CSV.
    pub is_printed: bool,
    /// It has the circles, a column that holds a whole puzzle, or both.
    pub circles: Circles,
    pub puzzle: Option<usize>,
    /// Whether it names nothing but the circles. It may have columns with no name.
    pub names_only_circles: bool,
    /// The columns among the circles that have no name.
    pub gaps: Vec<usize>,
    /// The column after the last circle, or else after the puzzle.
    pub neighbour: usize,
    /// How many cells it has: in all, and up to the last name.
    pub cells: usize,
    pub names: usize,
    /// How many spaces come before it.
    pub indent: usize,
    /// Its words in lower case, each with a space after it.
    words: Vec<u8>,
}

impl Header {
    /// Reads the header that comes next, if one does. Its record can go on to read the rows.
    pub fn read(source: &mut Source) -> Result<Option<(Self, Record)>> {
        // Most files start with values, and are spared the time that a CSV reader takes to set up.
        let line = source.line();
        let is_numbered = words::split(line).map(value::number).eq((0..8).map(Some));
        if !is_numbered && line.iter().copied().max() < Some(b'A') {
            return Ok(None);
        }
        for separator in words::CELL_ENDS {
            if memchr::memchr2(separator, b'"', source.line()).is_some() {
                if let Some(header) = Self::split_at(Some(separator), source)? {
                    return Ok(Some(header));
                }
            }
        }
        Self::split_at(None, source)
    }

    /// Whether its columns are the circles in their order, so that a row may be a plain line.
    pub fn is_plain(&self) -> bool {
        self.names == 8 && self.circles.is_some_and(|circles| circles.is_sorted())
    }

    /// Whether a row is blank, or is this header again, as `cat` leaves it.
    pub fn skips(&self, row: &[u8]) -> bool {
        words::is_blank(row)
            || words::in_lower_case(&words::ascii(row)).eq(self.words.iter().copied())
    }

    /// Whether a row differs from this header only in its digits, so that its pattern would fit both.
    pub fn is_like(&self, row: &[u8]) -> bool {
        let zeroed = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
        words::in_lower_case(row).map(zeroed).eq(self.words.iter().copied().map(zeroed))
    }

    fn split_at(separator: Option<u8>, source: &mut Source) -> Result<Option<(Self, Record)>> {
        let Some(record) = record(separator, source)? else { return Ok(None) };
        let line = source.number;
        let bytes = &source.lines()[..record.taken];
        if bytes.len() > LONGEST_OTHER_ENCODING {
            if let Some(fault) = diagnosis::of_bytes(bytes) {
                return Err(fault.at(line));
            }
        }
        let text = words::ascii(bytes);
        let is_printed = separator.is_none();
        let all = names_in(&record, is_printed);
        // Between spaces there are only the circles, perhaps after a label.
        let has_label = all.len() == 9 && !all[0].ends_with(':');
        if is_printed && all.len() != 8 && !has_label {
            return Ok(None);
        }

        let columns = Columns::new(&all);
        let puzzle = names::puzzle(&columns).map_err(|fault| fault.at(line))?;
        let is_prose = is_printed || matches!(words::trim(&text), [b'#', b' ' | b'\t', ..]);
        let circles = match names::circles(&columns) {
            Ok(None) if puzzle.is_none() && !is_prose => names::any_eight(&columns),
            named => named,
        };
        let circles = circles.map_err(|fault| fault.at(line))?;
        if is_printed && circles.is_none_or(|circles| has_label && circles.contains(&0)) {
            return Ok(None);
        }
        let Some(last) = circles.into_iter().flatten().max().or(puzzle) else { return Ok(None) };
        // A header with no line end takes in a row. If that ends in blank cells, nothing else shows it.
        let last_name = all[all.len() - 1].as_bytes();
        if record.len > all.len() && case::find(last_name, Joined::Anything).is_some() {
            return Err(Fault::CaseInHeader.at(line));
        }
        let first = circles.into_iter().flatten().min().unwrap_or(last);
        let named = all.iter().filter(|name| !name.is_empty()).count();
        let header = Self {
            line,
            is_printed,
            circles,
            puzzle,
            names_only_circles: circles.is_some() && named == 8,
            gaps: (first..last).filter(|&column| all[column].is_empty()).collect(),
            neighbour: last + 1,
            cells: record.len,
            names: all.len(),
            indent: words::indent(&text),
            words: words::in_lower_case(&text).collect(),
        };
        source.skip(record.taken, record.lines);
        Ok(Some((header, record)))
    }
}

/// The record that comes next, if it may be a header.
fn record(separator: Option<u8>, source: &mut Source) -> Result<Option<Record>> {
    let mut record = Record::new(separator);
    let mut len = source.line().len();
    loop {
        match record.read(&source.lines()[..len]) {
            Ok(true) => return Ok(Some(record)),
            Ok(false) if len < FARTHEST_QUOTE && source.wait_beyond(len)? => {}
            // Only a count with all its cases may have so many.
            Err(fault @ Fault::TooManyColumns) if !starts_with_count(source.line()) => {
                return Err(fault.at(source.number));
            }
            _ => return Ok(None),
        }
        // A stray quote in a title must not keep the cases waiting.
        let next = first_line(&source.lines()[len..]);
        if !next.contains(&b'"') && next.iter().any(u8::is_ascii_digit) {
            return Ok(None);
        }
        len += next.len();
    }
}

fn starts_with_count(line: &[u8]) -> bool {
    words::split(&words::ascii(line)).next().and_then(value::number) > Some(0)
}

/// The cells in lower case, without a leading `#` and the blank ones at the end.
fn names_in(record: &Record, is_printed: bool) -> Vec<String> {
    let name =
        |cell: &[u8]| String::from_utf8_lossy(words::trim(&words::ascii(cell))).to_lowercase();
    let mut names: Vec<String> = record.cells().map(name).collect();
    // numpy writes its header as a comment.
    if let Some(first) = names.first_mut() {
        if first.starts_with('#') {
            *first = name(first.trim_start_matches('#').as_bytes());
        }
        if first.is_empty() && is_printed {
            names.remove(0);
        }
    }
    names.truncate(names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1));
    names
}
