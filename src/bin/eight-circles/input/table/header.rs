//! A line of names, and what it says of the columns.

use super::columns::{Columns, Sign};
use super::row::{MOST_CELLS, Row};
use crate::escape;
use crate::input::title;
use crate::input::words::{self, QUOTED};

/// How many columns a warning names.
const COLUMNS_SHOWN: usize = 6;

pub struct Header {
    pub line: u64,
    pub is_comment: bool,
    /// A column with no name has an empty one.
    pub names: Vec<String>,
    pub sign: Sign,
    pub columns: Columns,
}

impl Header {
    /// The header that the line `text` is, if its `names` make one.
    pub fn new(line: u64, text: &str, mut names: Vec<String>) -> Option<Self> {
        // numpy writes its header as a comment.
        let first = names.first_mut()?;
        *first = first.trim_start_matches('#').trim_start_matches(words::is_separator).into();
        let (sign, columns) = Columns::find(&names)?;
        let is_comment = title::is_comment(text.trim_start_matches(words::is_separator));
        Some(Self { line, is_comment, names, sign, columns })
    }

    /// A header whose names are separated by spaces. Several words beside them are a sentence.
    pub fn of_words(line: u64, text: &str) -> Option<Self> {
        let header = Self::new(line, text, words::split(text.trim_start_matches('#')).collect())?;
        let most = match header.columns.start() {
            Some(a) => a + 9,
            None => 9,
        };
        if header.names_circles() && header.names.len() <= most { Some(header) } else { None }
    }

    /// Whether this line is the header, and not the `earlier` one. A comment or a further line of
    /// names under a header is only a part of the title.
    pub fn replaces(&self, earlier: &Self) -> bool {
        let rank = |header: &Self| (header.names_puzzle() && !header.is_comment, header.sign);
        rank(self) >= rank(earlier) || self.outgrows(earlier)
    }

    /// Whether the `earlier` line was no header, but a title such as "Puzzle, week 1".
    pub fn outgrows(&self, earlier: &Self) -> bool {
        earlier.sign == Sign::Puzzle && self.names.len() > earlier.names.len()
    }

    /// Whether it finds the puzzle by names, and not by the number of columns.
    pub fn names_puzzle(&self) -> bool {
        self.sign >= Sign::Puzzle
    }

    pub fn names_circles(&self) -> bool {
        self.names_puzzle() && matches!(self.columns, Columns::Circles(_))
    }

    /// Whether more than eight of its names might each be a circle's.
    pub fn has_too_many_names(&self) -> bool {
        let is_unknown = matches!(self.columns, Columns::Unknown { .. });
        is_unknown && matches!(self.sign, Sign::ManyNames | Sign::Alike)
    }

    pub fn is_reordered(&self) -> bool {
        !self.columns.all().is_sorted()
    }

    /// From left to right.
    pub fn circle_names(&self) -> Vec<String> {
        let columns = (0..self.names.len()).filter(|column| self.columns.all().contains(column));
        columns.map(|column| self.names[column].clone()).collect()
    }

    /// The columns that hold no part of the puzzle, if they have a name or the `first` row uses them.
    pub fn left_out(&self, first: &Row) -> String {
        let mut parts: Vec<String> = Vec::new();
        for (column, name) in self.names.iter().enumerate() {
            let cell = first.trimmed(column);
            if self.columns.all().contains(&column) || (name.is_empty() && cell.is_empty()) {
                continue;
            }
            parts.push(if !name.is_empty() {
                format!("column \"{}\"", escape::cut(name, QUOTED))
            } else if column == 0 && words::number(cell).is_ok() {
                "the row numbers".into()
            } else {
                self.place(column)
            });
        }
        if parts.len() > COLUMNS_SHOWN {
            let more = parts.drain(COLUMNS_SHOWN - 1..).count();
            parts.push(format!("and {more} more"));
        }
        parts.join(", ")
    }

    /// A column, as a message names it.
    pub fn place(&self, column: usize) -> String {
        let number = column + 1;
        match self.names.get(column) {
            Some(name) if !name.is_empty() => {
                format!("column {number}, \"{}\"", escape::cut(name, QUOTED))
            }
            _ if number == MOST_CELLS => format!("column {number} or later"),
            _ => format!("column {number}"),
        }
    }
}
