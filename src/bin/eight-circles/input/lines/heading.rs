//! What a title says about lines that have no cells, as in a table that pandas or R prints.

use crate::escape;
use crate::input::stop::Remark;
use crate::input::table::Header;
use crate::input::title::{self, Title};
use crate::input::words::{self, Line, QUOTED};

#[derive(Default)]
pub struct Heading {
    /// Whether nine values are a row number and a case.
    pub allows_row_numbers: bool,
    /// Whether any eight of nine values may be the case.
    pub has_too_many_names: bool,
    /// The name of the first column after H.
    after_h: Option<String>,
    /// How many values a line may have up to H, and how many columns there are.
    values_to_h: usize,
    columns: usize,
}

impl Heading {
    /// Refuses a title that names the circles in another order, since lines are read from A to H.
    pub fn of(title: &Title, header: Option<Header>) -> Result<Self, Remark> {
        title.check_order()?;
        let Some((line, text)) = title.last() else { return Ok(Self::default()) };
        let words: Vec<String> = words::split(text).collect();
        let mut heading = Self { allows_row_numbers: words.len() == 8, ..Self::default() };
        heading.has_too_many_names = header.as_ref().is_some_and(Header::has_too_many_names);

        let header = header.filter(Header::names_circles).or_else(|| Header::of_words(line, text));
        let Some(header) = header else { return Ok(heading) };
        if header.is_reordered() && !header.is_comment {
            return Err(Remark::at(header.line, title::reordered(&header.circle_names())));
        }
        let Some(a) = header.columns.start() else { return Ok(heading) };
        let is_named = |name: &&String| !name.is_empty();
        if header.names[..a].iter().filter(is_named).count() <= 1 {
            heading.allows_row_numbers = true;
            heading.after_h = header.names[a + 8..].iter().find(is_named).cloned();
            heading.values_to_h = if a > 0 { 9 } else { 8 };
            heading.columns = header.names.len();
        }
        Ok(heading)
    }

    pub fn has_column_after_h(&self) -> bool {
        self.after_h.is_some()
    }

    /// Like [`Self::check`], but a first line that is wider than the header may be a count and cases.
    pub fn check_first(&self, line: &Line) -> Result<(), Remark> {
        if line.len() <= self.columns { self.check(line) } else { Ok(()) }
    }

    /// Refuses a line whose values go on under a column after H.
    pub fn check(&self, line: &Line) -> Result<(), Remark> {
        match &self.after_h {
            Some(name) if line.len() > self.values_to_h => {
                let name = escape::cut(name, QUOTED);
                let text = format!(
                    "found a further column after H, \"{name}\", expected none; \
                     remove it, or save the table as CSV"
                );
                Err(Remark::at(line.number, text))
            }
            _ => Ok(()),
        }
    }
}
