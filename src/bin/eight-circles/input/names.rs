//! What the circles may be called, in a header: eight names that differ in one place.

use std::collections::HashMap;

use super::alike::Alike;
use super::error::Fault;
use super::value;

pub const LETTERS: &str = "abcdefgh";

/// The characters that may tell eight names apart, and those that would make a ninth like them.
pub const SERIES: [(&str, &str); 3] = [(LETTERS, "i"), ("12345678", "09"), ("01234567", "89")];

/// A longer name is not compared with others, which keeps the search linear.
const LONGEST_NAME: usize = 256;

/// The column of each circle, from A to H, if the names give them all.
pub type Circles = Option<[usize; 8]>;

pub struct Names<'a> {
    /// In lower case. A column with no name has an empty one.
    all: &'a [String],
    /// A name that is there twice has no column.
    columns: HashMap<&'a str, Option<usize>>,
}

impl<'a> Names<'a> {
    pub fn new(all: &'a [String]) -> Self {
        let mut columns = HashMap::new();
        for (column, name) in all.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            columns.entry(&**name).and_modify(|earlier| *earlier = None).or_insert(Some(column));
        }
        Self { all, columns }
    }

    /// The column that holds a whole puzzle in one cell. With no other, the name is a title.
    pub fn puzzle(&self) -> Result<Option<usize>, Fault> {
        let column = self.columns.get("puzzle").filter(|_| self.all.len() > 1);
        column.map(|column| column.ok_or(Fault::NamedTwice)).transpose()
    }

    /// A to H, or else names such as `V1` to `V8`, or pandas' 0 to 7. With no other column beside
    /// them, those numbers are a case.
    pub fn circles(&self) -> Result<Circles, Fault> {
        let mut found = self.series("", LETTERS, "")?;
        if found.is_some() {
            return Ok(found);
        }
        let values = self.all.iter().filter_map(|name| value::value(name.as_bytes()));
        if self.all.len() > 8 && values.eq(0..8) {
            found = self.series("", "01234567", "")?;
        }
        for name in self.all.iter().filter(|name| name.len() <= LONGEST_NAME && !is_number(name)) {
            for (marks, ninths) in SERIES {
                for (at, _) in name.match_indices(&marks[7..]) {
                    let (before, after) = (&name[..at], &name[at + 1..]);
                    let Some(circles) = self.series(before, marks, after)? else { continue };
                    // Which eight of `V1` to `V9` are the circles cannot be known.
                    if ninths.chars().any(|ninth| self.column(before, ninth, after).is_some()) {
                        return Err(Fault::UnclearNames);
                    } else if found.replace(circles).is_some() {
                        return Err(Fault::NamedTwice);
                    }
                }
            }
        }
        Ok(found)
    }

    /// Exactly eight different names, from left to right.
    pub fn any_eight(&self) -> Result<Circles, Fault> {
        let columns: Option<Vec<usize>> = self.columns.values().copied().collect();
        let Some(Ok(mut circles)) = columns.map(<[usize; 8]>::try_from) else { return Ok(None) };
        circles.sort_unstable();
        let names = circles.map(|column| &*self.all[column]);
        if names.into_iter().any(is_number) {
            return Ok(None);
        } else if names.iter().any(|name| name.len() > LONGEST_NAME) {
            return Err(Fault::UnclearNames);
        }
        let alike = Alike::new(&names);
        match alike.count() {
            _ if alike.missing_letters().is_some() => Ok(None),
            Some(..8) => Err(Fault::UnclearNames),
            _ => Ok(Some(circles)),
        }
    }

    /// The columns of the names that have each of eight `marks` between `before` and `after`.
    fn series(&self, before: &str, marks: &str, after: &str) -> Result<Circles, Fault> {
        let all: Option<Vec<_>> =
            marks.chars().map(|mark| self.column(before, mark, after)).collect();
        let Some(all) = all else { return Ok(None) };
        let columns = Vec::from_iter(all.into_iter().flatten());
        columns.try_into().map(Some).map_err(|_| Fault::NamedTwice)
    }

    fn column(&self, before: &str, mark: char, after: &str) -> Option<Option<usize>> {
        self.columns.get(&*format!("{before}{mark}{after}")).copied()
    }
}

fn is_number(name: &str) -> bool {
    value::is_numeric(name.as_bytes()) || value::puzzle(name.as_bytes()).is_some()
}
