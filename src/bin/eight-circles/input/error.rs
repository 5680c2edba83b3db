//! Every fault that the input can have, and the limits on its size.

use std::io;

use crate::escape;

/// In bytes. A million cases fit.
pub const LONGEST_LINE: usize = 16 << 20;
/// In characters. A longer title is probably the wrong file.
pub const LONGEST_TITLE: usize = 4096;
/// Each cell takes memory, even if it is blank.
pub const MOST_COLUMNS: usize = 1 << 20;
/// How many characters of the input a message quotes.
const QUOTED: usize = 40;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// Something that is missing has no line.
    Refused(Option<u64>, Fault),
    Read(io::Error),
    Write(io::Error),
}

#[derive(Debug)]
pub struct Warning {
    pub line: u64,
    pub skipped: String,
}

/// `wording.rs` says what each means.
#[derive(Debug)]
pub enum Fault {
    Nul,
    NotText,
    Drawn,
    Json,
    TooLong,
    NoValues,

    TitleTooLong,
    CaseInTitle(String),
    HeaderInTitle(String),

    NoValue(String),
    Circle(String, char),
    Length(usize),
    NotCompact(String),

    BlankCell,
    DecimalCommas,
    NinthValue,
    BesidePuzzle(String),
    FirstLineLength(usize),
    ColumnNumbers,
    CountOrRow,
    CountOrPuzzle,
    CountTooLarge,
    MissingCases(u64, u64),
    FurtherCase(u64),
    AfterZero,

    NamedTwice,
    UnclearNames,
    Reordered,
    NoRows,
    TooManyColumns,
    OpenQuote,
    RightOfNames(String),
    MayBeShifted,
    PrintedRow,
    TwoPuzzles,
}

impl Fault {
    pub fn at(self, line: u64) -> Error {
        Error::Refused(Some(line), self)
    }
}

pub fn quote(text: &[u8]) -> String {
    format!("\"{}\"", escape::cut(&String::from_utf8_lossy(text), QUOTED))
}
