//! Names that differ in one place, such as `V1` and `V2`, where they are not a whole header.

use std::collections::{HashMap, HashSet};

use super::names::{LETTERS, SERIES};
use super::value;

/// This many names of circles, without the rest, are a damaged header.
const MOST_OF_EIGHT: usize = 5;

/// For the text before and after a place, the letters and digits that stand there, from left to right.
pub struct Alike<'a>(HashMap<(&'a str, &'a str), String>);

impl<'a> Alike<'a> {
    /// The `names` are in lower case.
    pub fn new(names: &[&'a str]) -> Self {
        let mut marks = HashMap::<_, String>::new();
        let mut add = |around, mark| marks.entry(around).or_default().push_str(mark);
        for (index, &name) in names.iter().enumerate() {
            if name.len() == 8 && name.chars().all(|c| LETTERS.contains(c)) {
                add(("", ""), name);
            } else if !value::is_numeric(name.as_bytes()) {
                for (at, mark) in name.match_indices(|c| matches!(c, 'a'..='h' | '0'..='9')) {
                    add((&name[..at], &name[at + 1..]), mark);
                }
            } else if name.len() == 1 {
                // A digit alone is a value, so it needs a word beside it, as in `circle 1`.
                add((names[..index].last().unwrap_or(&name), " "), name);
                add((" ", names.get(index + 1).unwrap_or(&name)), name);
            }
        }
        Self(marks)
    }

    /// How many names are alike, if they are most of eight or more.
    pub fn count(&self) -> Option<usize> {
        let count = |marks: &String| {
            let marks = HashSet::<_>::from_iter(marks.bytes());
            let digits = marks.iter().filter(|mark| mark.is_ascii_digit()).count();
            digits.max(marks.len() - digits)
        };
        self.0.values().map(count).max().filter(|&most| most >= MOST_OF_EIGHT)
    }

    /// Those of A to H that are not here, if most of them are.
    pub fn missing_letters(&self) -> Option<Vec<String>> {
        let here = self.0.get(&("", ""))?;
        let missing = Vec::from_iter(LETTERS.matches(|c| !here.contains(c)).map(str::to_uppercase));
        (8 - missing.len() >= MOST_OF_EIGHT).then_some(missing)
    }

    /// Whether eight names follow one another that are the circles, but not in their order.
    pub fn is_reordered(&self) -> bool {
        let is_reordered = |marks: &str, series: &str| {
            let own = String::from_iter(marks.matches(|c| series.contains(c))).replace(series, "");
            own.as_bytes().windows(8).any(|eight| HashSet::<_>::from_iter(eight).len() == 8)
        };
        self.0.values().any(|marks| SERIES.iter().any(|(series, _)| is_reordered(marks, series)))
    }
}
