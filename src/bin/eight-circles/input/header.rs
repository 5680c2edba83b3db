//! A header that names the circles A to H says which columns of a table hold them.

use super::line::Line;
use super::stop::Remark;
use super::words::{self, QUOTED};
use crate::escape;

const CIRCLES: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];

pub struct Header {
    /// How many columns there are up to H, with the blank ones.
    columns_to_h: usize,
    /// The name of each column after H. A blank cell has an empty one.
    further: Vec<String>,
    /// Whether its names are separated as a spreadsheet's cells are, and not only by spaces.
    has_cells: bool,
}

impl Header {
    /// The header that a title line is, if it is one. `indent` blank cells stand before the text.
    pub fn of(text: &str, indent: usize) -> Option<Self> {
        // numpy writes its header as a comment.
        let text = text.trim_start_matches('#');
        if let Some(header) = Self::among(&words::cells(text), indent) {
            return Some(Self { has_cells: true, ..header });
        }
        // With only spaces between the names, several words after H are a sentence.
        let header = Self::among(&words::split(text), indent)?;
        if header.further.len() <= 1 { Some(header) } else { None }
    }

    /// Finds A to H side by side, after at most one other name.
    fn among(names: &[String], indent: usize) -> Option<Self> {
        let are_circles = |eight: &[String]| {
            eight.iter().zip(CIRCLES).all(|(name, circle)| name.eq_ignore_ascii_case(circle))
        };
        let a = names.windows(8).position(are_circles)?;
        let names_before = names[..a].iter().filter(|name| !name.is_empty()).count();
        if names_before > 1 {
            return None;
        }
        Some(Self {
            columns_to_h: indent + a + 8,
            further: names[a + 8..].to_vec(),
            has_cells: false,
        })
    }

    /// Whether a line has a value in a cell before A, and has cells all the way to H.
    pub fn shows_row_number(&self, line: &Line) -> bool {
        let starts_before_a = line.indent + 8 < self.columns_to_h;
        let reaches_h = line.cell_ends + 1 >= self.columns_to_h;
        self.has_cells && starts_before_a && reaches_h
    }

    /// Refuses a line whose values go on under a cell after H.
    pub fn check(&self, line: &Line) -> Result<(), Remark> {
        let Some(name) = self.further.first() else { return Ok(()) };
        let values = line.words.len();
        let goes_past_h = values > 8 && line.indent + values > self.columns_to_h;
        // A line that is wider than the header is no part of its table: it may be a count and cases.
        let is_in_table = values <= self.columns_to_h + self.further.len();
        if !goes_past_h || !is_in_table {
            return Ok(());
        }
        let name = match name.as_str() {
            "" => "with no name".into(),
            name => format!("\"{}\"", escape::cut(name, QUOTED)),
        };
        let text = format!("found a further column after H, {name}, expected none; remove it");
        Err(Remark::at(line.number, text))
    }
}
