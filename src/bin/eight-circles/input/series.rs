//! A *series* is names that differ in one place, as `V1` and `V2` do, or `cell_a` and `cell_b`. The
//! character in that place is the name's *tag*.

use std::collections::HashMap;

use super::value;

/// A longer name is not compared with others, which keeps the search linear.
pub const LONGEST_NAME: usize = 256;

/// Where a name stands.
#[derive(Clone, Copy)]
pub enum Column {
    At(usize),
    Several,
}

/// Names in lower case, from left to right, in which a series can be looked up.
pub struct Columns<'a> {
    /// A column with no name has an empty one.
    pub names: &'a [String],
    by_name: HashMap<&'a str, Column>,
}

impl<'a> Columns<'a> {
    pub fn new(names: &'a [String]) -> Self {
        let mut by_name = HashMap::new();
        for (index, name) in names.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            let entry = by_name.entry(name.as_str());
            entry.and_modify(|column| *column = Column::Several).or_insert(Column::At(index));
        }
        Self { names, by_name }
    }

    pub fn get(&self, name: &str) -> Option<Column> {
        self.by_name.get(name).copied()
    }

    /// One for each different name, in any order.
    pub fn all(&self) -> impl Iterator<Item = Column> {
        self.by_name.values().copied()
    }

    /// The series whose names are nothing but their tags, as A to H are.
    pub fn bare_series(&self) -> Series<'_> {
        Series { columns: self, before: "", after: "" }
    }

    /// A series for each place where a name has one of these tags. A number is no name.
    pub fn series_with(&self, tags: &str) -> impl Iterator<Item = Series<'_>> {
        let names = self.names.iter().filter(|name| name.len() <= LONGEST_NAME && !is_number(name));
        names.flat_map(move |name| {
            let places = name.match_indices(move |tag| tags.contains(tag));
            places.map(|(at, _)| Series {
                columns: self,
                before: &name[..at],
                after: &name[at + 1..],
            })
        })
    }
}

pub struct Series<'a> {
    columns: &'a Columns<'a>,
    /// What its names have on each side of their tag.
    before: &'a str,
    after: &'a str,
}

impl Series<'_> {
    /// The column of its name with this tag.
    pub fn column(&self, tag: char) -> Option<Column> {
        self.columns.get(&format!("{}{tag}{}", self.before, self.after))
    }
}

pub fn is_number(name: &str) -> bool {
    value::is_numeric(name.as_bytes()) || value::puzzle(name.as_bytes()).is_some()
}
