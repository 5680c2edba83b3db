//! Every fault that the input can have, with its message: what was found, and what to do.

use std::{fmt, io};

use super::words;
use crate::escape;

/// A million cases fit.
pub const LONGEST_LINE_MIB: usize = 16;
/// In characters. A longer title is probably the wrong file.
pub const LONGEST_TITLE: usize = 4096;
/// Each cell takes memory, even if it is blank.
pub const MOST_COLUMNS: usize = 1 << 20;
const LARGEST_COUNT: u64 = u64::MAX;
/// How many characters of the input a message quotes.
const QUOTED: usize = 40;

const ADD_HEADER: &str = "add a header such as id,A,B,C,D,E,F,G,H or id,puzzle";
const IF_TITLE: &str = "if that line is a title, remove it";
const NAME_ALL: &str = "give each of A to H a CSV column";
const SKIP: &str = "to skip the line, start it with \"# \"";
const UNPACK: &str = "unpack a compressed file";
const WRITE_0: &str = "write 0 for an empty circle";

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// Something that is missing has no line.
    Refused(Option<u64>, Fault),
    Read(io::Error),
    Sink(io::Error),
}

#[derive(Debug)]
pub struct Warning {
    pub line: u64,
    pub skipped: String,
}

/// Keeps each variant beside its message. The static build could not load `thiserror` to do that.
macro_rules! faults {
    ($($name:ident $(($($field:ident: $type:ty),+))? => $message:literal,)+) => {
        /// It displays as the text that follows the word "found".
        #[derive(Debug)]
        pub enum Fault {
            $($name $(($($type),+))?,)+
        }

        impl fmt::Display for Fault {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name $(($($field),+))? => write!(f, $message),)+
                }
            }
        }
    };
}

faults! {
    Nul => "a NUL byte, so this is not text; {UNPACK}; save a workbook as CSV, and UTF-16 with its BOM",
    NotText => "bytes that are not UTF-8 or UTF-16; {UNPACK}; save text as UTF-8",
    Drawn => "a drawn line, as in a Markdown or boxed table; save the table as CSV",
    Json => "JSON; save it as CSV",
    Comment => "a comment; comments go above the first case, and above any count or header",
    TooLong => "a line or row of more than {LONGEST_LINE_MIB} MiB; split it, or close its quote",
    NoValues => "no values, expected a count and then 8 values for each case",

    TitleTooLong =>
        "a title of more than {LONGEST_TITLE} characters; remove it, or name columns A to H",
    CaseInTitle(case: String) => "{case}, which looks like a case; remove a label, {WRITE_0}, or \
        {ADD_HEADER}; {SKIP}, or put a count under it",
    RowInTitle(row: String) => "{row}, which may be a row above its header; move it down, or {SKIP}",
    MissingNames(names: String) => "what looks like a header with no {names}; {NAME_ALL}; {SKIP}",
    NamesInTitle => "what looks like a header, but is read as a title; {NAME_ALL}; {SKIP}",
    MayBeTitle(fault: Box<Fault>) => "{fault}; if the line is a title, start it with \"# \"",

    NoValue(word: String) => "{word}, expected 0 to 8; {WRITE_0}, and remove any other text",
    Circle(found: String, circle: char) => "{found} in circle {circle}, expected 0 to 8; {WRITE_0}",
    OneValue => "1 value, expected 8 for a case; {WRITE_0}",
    Length(values: usize) => "{values} values, expected 8 for a case; {WRITE_0}",
    NotCompact(word: String) =>
        "{word}, expected 8 circles; a number loses its leading zeros, so save a puzzle as text",
    Exponent(word: String) =>
        "{word}, as when a spreadsheet makes a number of the puzzle; save the column as text",

    BlankCell => "a blank cell, which may be a circle or a gap; {WRITE_0}, or remove the cell",
    DecimalCommas => "two cases, or one with decimal commas; split the line, or add a header A;B;…;H",
    NinthValue => "9 values, expected 8; remove one, or for a further column, {ADD_HEADER}",
    BesidePuzzle(puzzle: String) =>
        "the puzzle {puzzle} beside other words; put it on its own line, or {ADD_HEADER}",
    FirstLineLength(values: usize) =>
        "{values} values on the first line; put their count first, or one case on each line",
    ColumnNumbers =>
        "a case or a header of column numbers; put a count first, or name the columns A to H",
    CountOrRow =>
        "a count and a case, or a row of 9 values; give the count its own line, or {ADD_HEADER}",
    CountOrPuzzle =>
        "a puzzle, or the count of those after it; remove a count, or put one before a puzzle",
    CountTooLarge => "a count that is too large, expected at most {LARGEST_COUNT}",
    MissingCases(found: u64, count: u64) => "{found} of the {count} cases announced; correct the \
        count, or if it is a puzzle, write all its 8 digits from 0 to 8, with any leading zeros",
    FurtherCase(count: u64) => "a case after the {count} announced; correct or remove the count",
    CaseInText(case: String, count: u64) =>
        "a case after the {count} announced: {case}; correct or remove the count, or {SKIP}",
    AfterZero => "input after a count of 0; correct it, or if it is a column's name, write \"puzzle\"",

    NamedTwice => "the circles or the puzzle named twice; rename the columns that are not the puzzle",
    UnclearNames => "names that do not tell which 8 columns are the circles; name them A to H",
    Reordered => "the circles in another order than A to H; reorder them, or save as CSV with no count",
    CaseInHeader => "a case joined to the header's last name; start a new line before the case",
    NoRows => "a header and no rows; add a row for each case",
    TooManyColumns => "more than {MOST_COLUMNS} columns; remove those that are not needed",
    OpenQuote => "a quote that is never closed; close it, and write \"\" for a quote inside a cell",
    RightOfNames(cell: String, header: u64) => "{cell} to the right of the last name on line {header}; \
        name every column, and quote cells with separators; {IF_TITLE}",
    MayBeShifted(header: u64) => "more cells than names on line {header}, which may shift the puzzle; \
        give each cell a named column",
    AmongCircles(cell: String) =>
        "{cell} in a column with no name, among the circles; name that column, or remove it",
    ShortRow(cells: usize, columns: usize, header: u64) => "a row with {cells} of {columns} cells \
        under the header on line {header}, so a circle may be missing; if none is, end the row with a \
        separator for each blank cell; {IF_TITLE}",
    OneCell(columns: usize, header: u64) => "a row with 1 of {columns} cells under the header on line \
        {header}; end the row with a separator for each blank cell, or for a count or a list, name only \
        A to H in the header; {IF_TITLE}",
    OtherQuotes => "other quotes than in the first row; quote only the label, or name its column",
    TwoPuzzles => "one puzzle under \"puzzle\" and another in the circles; rename or remove a column",
}

impl Fault {
    pub fn at(self, line: u64) -> Error {
        Error::Refused(Some(line), self)
    }
}

pub fn quote(text: &[u8]) -> String {
    format!("\"{}\"", escape::cut(&words::start(text, QUOTED), QUOTED))
}
