//! A line of names that says where the puzzle is.

use super::columns::Columns;
use super::record::Record;
use crate::input::error::Result;
use crate::input::source::{Source, first_line};
use crate::input::{value, words};

/// A quoted name may hold line ends. This many bytes are searched for its closing quote.
const FARTHEST_QUOTE: usize = 16 * 1024;

pub struct Header {
    pub line: u64,
    /// As it was written, but in ASCII.
    pub text: Vec<u8>,
    pub columns: Columns,
    /// How many cells it has: in all, and up to the last name.
    pub cells: usize,
    pub names: usize,
    /// Goes on to read the rows, with the same separator.
    pub record: Record,
}

impl Header {
    /// Reads the header that comes next, if one does.
    pub fn read(source: &mut Source) -> Result<Option<Self>> {
        // Most files start with values, and are spared the time that a CSV reader takes to set up.
        let line = source.line();
        let is_numbered = words::split(line).map(value::number).eq((0..8).map(Some));
        if !is_numbered && line.iter().all(|&byte| byte < b'A') {
            return Ok(None);
        }
        for separator in words::CELL_ENDS {
            if memchr::memchr2(separator, b'"', source.line()).is_some() {
                if let Some(header) = Self::split(Record::new(Some(separator)), source)? {
                    return Ok(Some(header));
                }
            }
        }
        Self::split(Record::new(None), source)
    }

    fn split(mut record: Record, source: &mut Source) -> Result<Option<Self>> {
        let mut len = source.line().len();
        loop {
            match record.read(&source.lines()[..len]) {
                Ok(true) => break,
                Ok(false) if len < FARTHEST_QUOTE && source.wait_beyond(len)? => {}
                _ => return Ok(None),
            }
            // A stray quote in a title must not keep the cases waiting.
            let next = first_line(&source.lines()[len..]);
            if !next.contains(&b'"') && next.iter().any(u8::is_ascii_digit) {
                return Ok(None);
            }
            len += next.len();
        }

        let line = source.number;
        let text = words::ascii(&source.lines()[..len]).into_owned();
        let names = names(&record);
        let is_csv = record.csv.is_some();
        // Between spaces there are only the circles, perhaps after a label.
        let has_label = names.len() == 9 && !names[0].ends_with(':');
        if !is_csv && names.len() != 8 && !has_label {
            return Ok(None);
        }
        let found = Columns::find(&names, is_csv && !words::is_comment(&text));
        let Some(columns) = found.map_err(|fault| fault.at(line))? else { return Ok(None) };
        if !is_csv && columns.circles.is_none_or(|circles| has_label && circles.contains(&0)) {
            return Ok(None);
        }
        source.skip(len, record.lines);
        Ok(Some(Self { line, text, columns, cells: record.len, names: names.len(), record }))
    }
}

/// The cells in lower case, without a leading `#` and the blank ones at the end.
fn names(record: &Record) -> Vec<String> {
    let name =
        |cell: &[u8]| String::from_utf8_lossy(words::trim(&words::ascii(cell))).to_lowercase();
    let mut names: Vec<String> = record.cells().map(name).collect();
    // numpy writes its header as a comment.
    if let Some(first) = names.first_mut() {
        *first = name(first.trim_start_matches('#').as_bytes());
        if first.is_empty() && record.csv.is_none() {
            names.remove(0);
        }
    }
    names.truncate(names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1));
    names
}
