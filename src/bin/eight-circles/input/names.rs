//! What the circles may be called, in a header or in a title: eight names that differ in one place.

use std::collections::HashMap;

use super::error::Fault;
use super::value;

/// This many names of circles, without the rest, are a damaged header.
const MOST_OF_EIGHT: usize = 5;

const LETTERS: &str = "abcdefgh";
const DIGITS: &str = "0123456789";

/// The characters that may tell eight names apart, and those that would make a ninth like them.
const SERIES: [(&str, &str); 3] = [(LETTERS, "i"), ("12345678", "09"), ("01234567", "89")];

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
        if self.all.len() > 8 && values.eq(*b"01234567") {
            found = self.series("", &DIGITS[..8], "")?;
        }
        for name in self.all.iter().filter(|name| may_be_in_series(name)) {
            for (marks, ninths) in SERIES {
                for (before, after) in around(name, &marks[7..]) {
                    let Some(circles) = self.series(before, marks, after)? else { continue };
                    // Which eight of `V1` to `V9` are the circles cannot be known.
                    if self.count(before, ninths, after) > 0 {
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
        let mut names = self.columns.keys();
        if self.missing_letters().is_some() || names.clone().any(|name| is_number(name)) {
            return Ok(None);
        } else if names.any(|name| name.len() > LONGEST_NAME) || matches!(self.alike(), Some(..8)) {
            return Err(Fault::UnclearNames);
        }
        circles.sort_unstable();
        Ok(Some(circles))
    }

    /// How many names differ in one place only, if they are most of a series or all of it.
    pub fn alike(&self) -> Option<usize> {
        let mut most = 0;
        for name in self.all.iter().filter(|name| may_be_in_series(name)) {
            for marks in [LETTERS, DIGITS] {
                for (before, after) in around(name, marks) {
                    most = most.max(self.count(before, marks, after));
                }
            }
        }
        (most >= MOST_OF_EIGHT).then_some(most)
    }

    /// Those of A to H that are not here, if most of them are.
    pub fn missing_letters(&self) -> Option<Vec<String>> {
        let missing = LETTERS.matches(|_| true).filter(|name| !self.columns.contains_key(name));
        let missing = Vec::from_iter(missing.map(str::to_uppercase));
        (8 - missing.len() >= MOST_OF_EIGHT).then_some(missing)
    }

    /// The columns of the names that have each of eight `marks` between `before` and `after`.
    fn series(&self, before: &str, marks: &str, after: &str) -> Result<Circles, Fault> {
        let column = |mark| self.columns.get(&*format!("{before}{mark}{after}")).copied();
        let all: Option<Vec<Option<usize>>> = marks.chars().map(column).collect();
        let Some(all) = all else { return Ok(None) };
        let columns = Vec::from_iter(all.into_iter().flatten());
        columns.try_into().map(Some).map_err(|_| Fault::NamedTwice)
    }

    fn count(&self, before: &str, marks: &str, after: &str) -> usize {
        let is_here = |mark: &char| self.columns.contains_key(&*format!("{before}{mark}{after}"));
        marks.chars().filter(is_here).count()
    }
}

/// The parts of a name before and after each of the `marks` in it.
fn around<'a>(name: &'a str, marks: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
    name.match_indices(|c| marks.contains(c)).map(|(at, _)| (&name[..at], &name[at + 1..]))
}

fn may_be_in_series(name: &str) -> bool {
    name.len() <= LONGEST_NAME && !is_number(name)
}

fn is_number(name: &str) -> bool {
    value::is_numeric(name.as_bytes()) || value::puzzle(name.as_bytes()).is_some()
}
