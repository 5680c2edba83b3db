//! What the user is told of each fault: what was found, and what to do.

use std::fmt;

use super::error::{Fault, LONGEST_LINE, LONGEST_TITLE, MOST_COLUMNS};

const ADD_HEADER: &str = "add a header such as id,A,B,C,D,E,F,G,H or id,puzzle";
const WRITE_0: &str = "write 0 for an empty circle";
const SKIP: &str = "to skip the line, start it with \"# \"";

/// The text that follows the word "found".
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message: &str = match self {
            Self::Nul => {
                "a NUL byte, so this is not text; save a workbook as CSV, and UTF-16 with its BOM"
            }
            Self::NotText => "bytes that are not UTF-8 or UTF-16; save the file as UTF-8",
            Self::Drawn => "a drawn line, as in a Markdown or boxed table; save the table as CSV",
            Self::Json => "JSON; save it as CSV",
            Self::TooLong => &format!(
                "a line or row of more than {} MiB; split it, or close its quote",
                LONGEST_LINE >> 20
            ),
            Self::NoValues => "no values, expected a count and then 8 values for each case",

            Self::TitleTooLong => &format!(
                "a title of more than {LONGEST_TITLE} characters; remove it, or name columns A to H"
            ),
            Self::CaseInTitle(found) => {
                &format!("{found} in what looks like a case; {WRITE_0}, or {ADD_HEADER}; {SKIP}")
            }
            Self::HeaderInTitle(missing) => &format!(
                "what looks like a header with no {missing}; \
                 give each of A to H a CSV column; {SKIP}"
            ),

            Self::NoValue(found) => {
                &format!("{found}, expected 0 to 8; {WRITE_0}, and remove any other text")
            }
            Self::Circle(found, circle) => {
                &format!("{found} in circle {circle}, expected 0 to 8; {WRITE_0}")
            }
            Self::Length(1) => &format!("1 value, expected 8 for a case; {WRITE_0}"),
            Self::Length(values) => &format!("{values} values, expected 8 for a case; {WRITE_0}"),
            Self::NotCompact(found) => &format!(
                "{found}, expected 8 circles; a number loses its leading zeros, \
                 so save a puzzle as text"
            ),

            Self::BlankCell => &format!(
                "a blank cell, which may be a circle or a gap; {WRITE_0}, or remove the cell"
            ),
            Self::DecimalCommas => {
                "two cases, or one with decimal commas; split the line, or add a header A;B;…;H"
            }
            Self::NinthValue => {
                &format!("9 values, expected 8; remove one, or for a further column, {ADD_HEADER}")
            }
            Self::BesidePuzzle(puzzle) => &format!(
                "the puzzle {puzzle} beside other words; put it on its own line, or {ADD_HEADER}"
            ),
            Self::FirstLineLength(values) => &format!(
                "{values} values on the first line; put their count first, or one case on each line"
            ),
            Self::ColumnNumbers => {
                "a case or a header of column numbers; put a count first, or name the columns A to H"
            }
            Self::CountOrRow => &format!(
                "a count and a case, or a row of 9 values; \
                 give the count its own line, or {ADD_HEADER}"
            ),
            Self::CountOrPuzzle => {
                "a puzzle, or the count of those after it; remove a count, or put one before a puzzle"
            }
            Self::CountTooLarge => {
                &format!("a count that is too large, expected at most {}", u64::MAX)
            }
            Self::MissingCases(found, count) => &format!(
                "{found} of the {count} cases announced; correct the count, \
                 or if it is a puzzle, write all its 8 digits from 0 to 8, with any leading zeros"
            ),
            Self::FurtherCase(count) => {
                &format!("a case after the {count} announced; correct or remove the count")
            }
            Self::AfterZero => {
                "input after a count of 0; correct it, or if it is a column's name, write \"puzzle\""
            }

            Self::NamedTwice => {
                "the circles or the puzzle named twice; rename the columns that are not the puzzle"
            }
            Self::UnclearNames => {
                "names that do not tell which 8 columns are the circles; name them A to H"
            }
            Self::Reordered => {
                "the circles in another order than A to H; reorder them, or save as CSV with no count"
            }
            Self::NoRows => "a header and no rows; add a row for each case",
            Self::TooManyColumns => {
                &format!("more than {MOST_COLUMNS} columns; remove those that are not needed")
            }
            Self::OpenQuote => {
                "a quote that is never closed; close it, and write \"\" for a quote inside a cell"
            }
            Self::RightOfNames(found) => &format!(
                "{found} to the right of the last name; \
                 name every column, and quote cells with separators"
            ),
            Self::MayBeShifted => {
                "more cells than names, which may shift the puzzle; give each cell a named column"
            }
            Self::PrintedRow => {
                "a row that is not a label and 8 values; correct it, or save the table as CSV"
            }
            Self::TwoPuzzles => {
                "one puzzle under \"puzzle\" and another in the circles; rename or remove a column"
            }
        };
        f.write_str(message)
    }
}
