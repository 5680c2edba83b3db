//! Which columns hold the puzzle, by their names.

use std::array;

use crate::input::words;

const LETTERS: &str = "abcdefgh";

/// How the last characters of eight names may stand for the circles.
const ENDINGS: [&str; 3] = [LETTERS, "12345678", "01234567"];

pub enum Columns {
    /// The column of each circle, from A to H.
    Circles([usize; 8]),
    /// One cell holds the whole puzzle.
    Puzzle(usize),
    /// It is somewhere among these, and why more cannot be said.
    Unknown { among: Vec<usize>, cause: String },
}

/// What the names have, from the weakest sign of a header to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    ManyNames,
    EightNames,
    SevenLetters,
    Puzzle,
    /// 0 to 7 or 1 to 8, which a row may hold too.
    Numbers,
    /// `V1` to `V8`, or `Circle A` to `Circle H`.
    Alike,
    Letters,
}

impl Columns {
    /// `None` if the names are no header. A column with no name has an empty one.
    pub fn find(names: &[String]) -> Option<(Sign, Self)> {
        let names: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
        let rules = [letters, alike, numbers, puzzle, seven_letters, other_names];
        rules.into_iter().find_map(|rule| rule(&names))
    }

    /// Every column that may hold a part of the puzzle.
    pub fn all(&self) -> &[usize] {
        match self {
            Self::Circles(columns) => columns,
            Self::Puzzle(column) => std::slice::from_ref(column),
            Self::Unknown { among, .. } => among,
        }
    }

    pub fn leftmost(&self) -> usize {
        self.all().iter().copied().min().unwrap_or_default()
    }

    pub fn rightmost(&self) -> usize {
        self.all().iter().copied().max().unwrap_or_default()
    }

    /// The column of A, if the circles stand side by side and in order.
    pub fn start(&self) -> Option<usize> {
        match *self {
            Self::Circles(columns) if columns == array::from_fn(|circle| columns[0] + circle) => {
                Some(columns[0])
            }
            _ => None,
        }
    }

    /// Moves each column one place to the right.
    pub fn shifted(&self) -> Option<Self> {
        match self {
            Self::Circles(columns) => Some(Self::Circles(columns.map(|column| column + 1))),
            Self::Puzzle(_) | Self::Unknown { .. } => None,
        }
    }
}

type Found = Option<(Sign, Columns)>;

fn letters(names: &[String]) -> Found {
    let circles = family(names, "", LETTERS)?;
    let is_letter = |name: &String| name.len() == 1 && LETTERS.contains(name.as_str());
    // Any one name before the circles is that of the row numbers, even if it is `h`.
    let has_one_before = circles == array::from_fn(|circle| circle + 1);
    let twice = (usize::from(has_one_before)..names.len())
        .find(|column| is_letter(&names[*column]) && !circles.contains(column));
    let columns = match twice {
        Some(column) => named_twice(names, &format!("circle {}", names[column].to_uppercase())),
        None => Columns::Circles(circles),
    };
    Some((Sign::Letters, columns))
}

fn alike(names: &[String]) -> Found {
    let mut families = Vec::new();
    for name in names.iter().filter(|name| has_letter(name)) {
        for endings in ENDINGS {
            let Some(stem) = name.strip_suffix(&endings[7..]) else { continue };
            let Some(circles) = family(names, stem, endings) else { continue };
            // Which eight of `x0` to `x8` are the circles cannot be known.
            let is_sibling =
                |name: &&String| name.strip_prefix(stem).is_some_and(|end| end.len() == 1);
            families.push((circles, names.iter().filter(is_sibling).count()));
        }
    }
    let columns = match families[..] {
        [] => return None,
        [(circles, 8)] => Columns::Circles(circles),
        _ => unknown(names, "found more than eight columns that are named like the circles"),
    };
    Some((Sign::Alike, columns))
}

/// With no other name beside them, or in another order, the numbers are a case.
fn numbers(names: &[String]) -> Found {
    let is_digit = |name: &&String| matches!(name.as_bytes(), [b'0'..=b'9']);
    if names.iter().filter(is_digit).count() != 8 || !names.iter().any(|name| has_letter(name)) {
        return None;
    }
    let circles = ENDINGS[1..].iter().find_map(|endings| family(names, "", endings))?;
    if circles.is_sorted() { Some((Sign::Numbers, Columns::Circles(circles))) } else { None }
}

fn puzzle(names: &[String]) -> Found {
    let columns = match columns_where(names, |name| name == "puzzle")[..] {
        [] => return None,
        // The word alone is a title.
        [0] if names[1..].iter().all(String::is_empty) => return None,
        [column] => Columns::Puzzle(column),
        _ => named_twice(names, "the puzzle"),
    };
    Some((Sign::Puzzle, columns))
}

fn seven_letters(names: &[String]) -> Found {
    let letters = words::characters(LETTERS);
    let missing: Vec<&str> = letters.filter(|letter| !names.contains(&(*letter).into())).collect();
    let [letter] = missing[..] else { return None };
    // In `Circles: A,B,C,…` the letter is there, beside another word.
    let is_in_a_name = names.iter().any(|name| name.split([' ', ':']).any(|word| word == letter));
    if is_in_a_name || columns_where(names, |name| !name.is_empty()).len() < 8 {
        return None;
    }
    let found = format!("found seven of the circles but no column {}", letter.to_uppercase());
    Some((Sign::SevenLetters, unknown(names, &found)))
}

fn other_names(names: &[String]) -> Found {
    let named = columns_where(names, |name| !name.is_empty());
    let first = names.iter().flat_map(|name| name.chars()).find(|c| c.is_alphanumeric())?;
    // Otherwise it may be a case with faults, such as `0.5,0.5,…` or `O,5,0,…`.
    if first.is_numeric() || columns_where(names, has_letter).len() < 8 {
        return None;
    }
    if let Ok(circles) = named[..].try_into() {
        return Some((Sign::EightNames, Columns::Circles(circles)));
    }
    let found = format!("found {} columns, and cannot tell which are the circles", named.len());
    Some((Sign::ManyNames, unknown(names, &found)))
}

/// For each of the `endings`, the last column that is named by `stem` and that ending.
fn family(names: &[String], stem: &str, endings: &str) -> Option<[usize; 8]> {
    let mut columns = [0; 8];
    for (column, ending) in columns.iter_mut().zip(words::characters(endings)) {
        *column = names.iter().rposition(|name| name.strip_prefix(stem) == Some(ending))?;
    }
    Some(columns)
}

fn has_letter(name: &str) -> bool {
    name.contains(char::is_alphabetic)
}

fn columns_where(names: &[String], is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..names.len()).filter(|&column| is_wanted(&names[column])).collect()
}

fn named_twice(names: &[String], what: &str) -> Columns {
    unknown(names, &format!("found {what} named twice"))
}

fn unknown(names: &[String], found: &str) -> Columns {
    let among = columns_where(names, |name| !name.is_empty());
    Columns::Unknown { among, cause: format!("{found}, expected one column for each of A to H") }
}
