//! A table is CSV under a header. A cell means what the name of its column says.
//!
//! [`columns`] finds the circles among the names, and [`first_row`] sees whether the rows are laid
//! out by them. After that, every row is read in the same way.

mod cells;
mod columns;
mod first_row;
mod header;
mod row;

use columns::Columns;
pub use header::Header;
use row::{Peeked, Row};

use super::shortcut::{self, Field, Shortcut};
use super::stop::{Remark, Stop};
use super::streams::Streams;
use super::words::{Case, Line};

const SEPARATORS: [u8; 3] = [b'\t', b';', b','];

pub struct Table {
    pub header: Header,
    row: Row,
    /// Room to split a cell or a row into words.
    line: Line,
    /// The column after the last one that has a name.
    end: usize,
    /// Columns that may be circles for all that the header says, and so have to stay blank.
    doubtful: Vec<usize>,
}

impl Table {
    /// The table that the line `text` is the header of, with the separator that suits it best.
    pub fn under(line: u64, text: &str) -> Option<Self> {
        let separators = SEPARATORS.into_iter().filter(|byte| text.as_bytes().contains(byte));
        let tables = separators.filter_map(|separator| {
            let mut row = Row::new(separator);
            if !row.read(text) {
                return None;
            }
            let names = (0..row.width).map(|column| row.trimmed(column).into()).collect();
            let header = Header::new(line, text, names)?;
            let end = header.names.iter().rposition(|name| !name.is_empty())? + 1;
            Some(Self { header, row, line: Line::default(), end, doubtful: Vec::new() })
        });
        tables.max_by_key(|table| table.header.sign)
    }

    /// What a warning says of the columns that are ignored. The row must be the first.
    pub fn left_out(&self) -> String {
        self.header.left_out(&self.row)
    }

    pub fn answer(&mut self, streams: &mut Streams<'_>) -> Result<(), Stop> {
        let outcome = self.queue_rows(streams);
        streams.answerer.answer_queue().and(outcome)
    }

    fn queue_rows(&mut self, streams: &mut Streams<'_>) -> Result<(), Stop> {
        let mut shortcut = Shortcut::default();
        loop {
            shortcut.answer(streams)?;
            match self.row.peek(streams)? {
                Peeked::Row => {}
                Peeked::Nothing => return Ok(()),
                Peeked::Fault(column, found) => {
                    return Err(self.fault(streams, (column, format!("found {found}"))).into());
                }
            }
            match self.case() {
                Ok(case) => {
                    streams.answerer.queue(streams.text.line, case)?;
                    if shortcut.wants_example() {
                        self.learn(&mut shortcut, streams.text.unread());
                    }
                }
                Err(_) if self.row.filled(0).next().is_none() => {}
                Err(fault) => match self.loose_case(streams) {
                    Some(case) => streams.answerer.queue(streams.text.line, case)?,
                    None => return Err(self.fault(streams, fault).into()),
                },
            }
            self.row.skip(streams);
        }
    }

    /// Makes the row, which starts `text` and holds a case, the example.
    #[cold]
    fn learn(&self, shortcut: &mut Shortcut, text: &str) {
        let Some(example) = shortcut::first_line(text) else { return };
        if self.row.has_line_ends {
            return;
        }
        let mut fields = Vec::new();
        for column in 0..self.row.width {
            let text = self.row.trimmed(column);
            let circle = self.header.columns.all().iter().position(|&other| other == column);
            match self.header.columns {
                Columns::Puzzle(_) if circle.is_some() => fields.extend(Field::circles(text)),
                _ => fields.push(Field { text: text.into(), circle }),
            }
        }
        shortcut.learn(example, &fields);
    }

    /// The case in the row's cells.
    fn case(&mut self) -> Result<Case, cells::Fault> {
        let case = cells::case(&self.header.columns, &self.row, &mut self.line)?;
        if let Some(column) = self.row.filled(self.end).next() {
            let cause = "found a value to the right of the last name, expected none";
            return Err((column, cause.into()));
        }
        if let Some(&column) = self.doubtful.iter().find(|&&c| !self.row.trimmed(c).is_empty()) {
            let cause = "found a ninth filled column, and cannot tell which are the circles; \
                         name them A to H, once each";
            return Err((column, cause.into()));
        }
        Ok(case)
    }

    /// The case on a row that was typed in with other separators, so that its cells mean nothing.
    #[cold]
    fn loose_case(&mut self, streams: &Streams<'_>) -> Option<Case> {
        let text = streams.text.unread()[..self.row.len].trim_end();
        if !self.is_astray() || !self.line.read_whole(text) {
            return None;
        }
        let start = match self.header.columns {
            Columns::Puzzle(column) => column,
            ref circles => circles.start()?,
        };
        match self.row.filled(0).next()? {
            0 if start == 1 => self.line.drop_row_number().ok()?,
            first if first == start => {}
            _ => return None,
        }
        self.line.case()
    }

    fn fault(&self, streams: &Streams<'_>, (column, cause): cells::Fault) -> Remark {
        Remark::at(streams.text.line, format!("{}: {cause}", self.header.place(column)))
    }
}
