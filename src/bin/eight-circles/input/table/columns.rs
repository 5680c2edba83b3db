//! Which columns hold the puzzle, by their names. The first rule that fits decides.

use std::collections::HashMap;

use crate::input::error::Fault;
use crate::input::value;

/// This many names of circles, without the rest, are a damaged header.
pub const MOST_OF_EIGHT: usize = 5;

const LETTERS: &str = "abcdefgh";
const DIGITS: &str = "0123456789";

/// The characters that may tell eight names apart, and those that would make a ninth like them.
const SERIES: [(&str, &str); 3] = [(LETTERS, "i"), ("12345678", "09"), ("01234567", "89")];

/// A longer name is not compared with others, which keeps the search linear.
const LONGEST_NAME: usize = 256;

/// A header has at least one of these.
pub struct Columns {
    /// The column of each circle, from A to H.
    pub circles: Option<[usize; 8]>,
    /// The column that holds a whole puzzle in one cell.
    pub puzzle: Option<usize>,
}

/// Each name in lower case, with its column. A name that is there twice has none.
struct Names<'a>(HashMap<&'a str, Option<usize>>);

impl Columns {
    /// `None` if the names are no header. A column with no name has an empty one.
    pub fn find(all: &[String], may_have_any_names: bool) -> Result<Option<Self>, Fault> {
        let mut names = Names(HashMap::new());
        for (column, name) in all.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            names.0.entry(name).and_modify(|earlier| *earlier = None).or_insert(Some(column));
        }
        let puzzle = names.0.get("puzzle").filter(|_| all.len() > 1);
        let puzzle = puzzle.map(|column| column.ok_or(Fault::NamedTwice)).transpose()?;
        let mut circles = names.series("", LETTERS, "")?;
        if circles.is_none() {
            circles = names.alike(all)?;
        }
        if circles.is_none() && puzzle.is_none() && may_have_any_names {
            circles = names.any_eight()?;
        }
        Ok((circles.is_some() || puzzle.is_some()).then_some(Self { circles, puzzle }))
    }
}

impl Names<'_> {
    /// Eight names that differ in one place, such as `V1` to `V8`, or pandas' 0 to 7. With no other
    /// column beside them, those numbers are a case.
    fn alike(&self, all: &[String]) -> Result<Option<[usize; 8]>, Fault> {
        let mut found = None;
        if all.len() > 8
            && all.iter().filter_map(|name| value::value(name.as_bytes())).eq(*b"01234567")
        {
            found = self.series("", &DIGITS[..8], "")?;
        }
        for name in all.iter().filter(|name| name.len() <= LONGEST_NAME && !is_number(name)) {
            for (marks, ninths) in SERIES {
                for (place, _) in name.match_indices(&marks[7..]) {
                    let (before, after) = (&name[..place], &name[place + 1..]);
                    let Some(circles) = self.series(before, marks, after)? else { continue };
                    // Which eight of `V1` to `V9` are the circles cannot be known.
                    if self.each(before, ninths, after).flatten().next().is_some() {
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
    fn any_eight(&self) -> Result<Option<[usize; 8]>, Fault> {
        let columns: Option<Vec<usize>> = self.0.values().copied().collect();
        let Some(Ok(mut circles)) = columns.map(<[usize; 8]>::try_from) else { return Ok(None) };
        let letters = self.each("", LETTERS, "").flatten().count();
        if letters >= MOST_OF_EIGHT || self.0.keys().any(|name| is_number(name)) {
            return Ok(None);
        } else if self.0.keys().any(|name| name.len() > LONGEST_NAME || self.lacks_siblings(name)) {
            return Err(Fault::UnclearNames);
        }
        circles.sort_unstable();
        Ok(Some(circles))
    }

    /// Whether most of the eight names are like this one, but not all, as in `id` and `V1` to `V7`.
    fn lacks_siblings(&self, name: &str) -> bool {
        [LETTERS, DIGITS].into_iter().any(|marks| {
            name.match_indices(|c| marks.contains(c)).any(|(place, _)| {
                let siblings = self.each(&name[..place], marks, &name[place + 1..]).flatten();
                (MOST_OF_EIGHT..8).contains(&siblings.count())
            })
        })
    }

    /// The columns of eight names, if they are all there.
    fn series(&self, before: &str, marks: &str, after: &str) -> Result<Option<[usize; 8]>, Fault> {
        let all: Option<Vec<Option<usize>>> = self.each(before, marks, after).collect();
        let Some(all) = all else { return Ok(None) };
        let columns = Vec::from_iter(all.into_iter().flatten());
        columns.try_into().map(Some).map_err(|_| Fault::NamedTwice)
    }

    /// Looks up the name that has each of the `marks` between `before` and `after`.
    fn each(
        &self,
        before: &str,
        marks: &str,
        after: &str,
    ) -> impl Iterator<Item = Option<Option<usize>>> {
        marks.chars().map(move |mark| self.0.get(&*format!("{before}{mark}{after}")).copied())
    }
}

fn is_number(name: &str) -> bool {
    name.replace(',', ".").parse::<f64>().is_ok() || value::puzzle(name.as_bytes()).is_some()
}
