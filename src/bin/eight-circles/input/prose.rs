//! The circles' names in a line of text, which has no cells to show where a name ends.
//!
//! So the line is cut into *terms* at every sign, and a name is one term or several in a row:
//! `H-G-F` is three names of one term, and `cell_h cell_g` two names of two.

use std::ops::Range;

use super::names::{self, Circles, LETTERS};
use super::series::Columns;
use super::{value, words};

/// `value of circle A` has four.
const MOST_TERMS_IN_A_NAME: usize = 8;

/// Whether the names of the eight circles stand next to one another, but not in their order. One
/// word, such as `and`, may stand before the last.
pub fn reorders_circles(line: &str) -> bool {
    has_other_order(line) || (!line.is_ascii() && has_other_order(&with_words_apart(line)))
}

fn has_other_order(line: &str) -> bool {
    let terms = terms(line);
    let Places { in_order, mut reordered } = places(&terms, 0);
    // In `H A B C D E F G, with H first`, A to G and the last H excuse nothing.
    reordered.extend(places(&terms, 1).reordered);
    // In `A B C D E F G H, a row each`, B to H and `a` are no second order.
    let is_apart =
        |one: &Range<usize>, other: &Range<usize>| one.end <= other.start || other.end <= one.start;
    reordered.iter().any(|place| in_order.iter().all(|other| is_apart(place, other)))
}

/// Where the names of the eight circles stand among a line's terms.
#[derive(Default)]
struct Places {
    in_order: Vec<Range<usize>>,
    reordered: Vec<Range<usize>>,
}

/// Finds those that have so many `other_words` before their last name.
fn places(terms: &[String], other_words: usize) -> Places {
    let mut places = Places::default();
    for terms_in_a_name in 1..=MOST_TERMS_IN_A_NAME {
        for (start, eight) in terms.windows(8 * terms_in_a_name + other_words).enumerate() {
            let (seven, rest) = eight.split_at(7 * terms_in_a_name);
            let names = seven.chunks(terms_in_a_name).chain([&rest[other_words..]]);
            let place = start..start + eight.len();
            match circles(names) {
                Some(circles) if circles.is_sorted() => places.in_order.push(place),
                Some(_) => places.reordered.push(place),
                None => {}
            }
        }
    }
    places
}

/// The circles, if these eight names, each a run of terms, are theirs.
fn circles<'a>(names: impl Iterator<Item = &'a [String]>) -> Circles {
    let names = Vec::from_iter(names.map(|name| name.join(" ")));
    // The circles' names differ in just one place. Trying two of them spares most words the search.
    let pairs = names[0].bytes().zip(names[1].bytes());
    if pairs.filter(|(one, other)| one != other).count() != 1 {
        return None;
    }
    names::circles(&Columns::new(&names)).ok()?
}

/// Chinese sets no word apart, as in `G和H`. This puts spaces around letters that have no capitals.
fn with_words_apart(line: &str) -> String {
    let has_no_capital = |c: &char| c.is_alphabetic() && !c.is_lowercase() && !c.is_uppercase();
    let chars = Vec::from_iter(line.chars());
    let pieces = chars.chunk_by(|one, next| has_no_capital(one) == has_no_capital(next));
    Vec::from_iter(pieces.map(String::from_iter)).join(" ")
}

/// All that may be a name, wherever it stands. A digit needs a word beside it, as in `x[0]`.
pub fn names(line: &str) -> Vec<String> {
    let terms = terms(line);
    let is_digit = |term: &str| matches!(term.as_bytes(), [b'0'..=b'9']);
    let is_word = |term: &str| !value::is_numeric(term.as_bytes());
    let pairs = terms.windows(2).filter(|pair| {
        pair.iter().any(|term| is_digit(term)) && pair.iter().any(|term| is_word(term))
    });
    pairs.map(|pair| pair.join(" ")).chain(terms.iter().cloned()).collect()
}

/// In lower case.
fn terms(line: &str) -> Vec<String> {
    let line = line.to_lowercase();
    let mut terms = Vec::new();
    for word in line.split(|c| u8::try_from(c).is_ok_and(|byte| words::is_separator(&byte))) {
        // The point of `7.0` is no sign between two terms.
        if word.trim_matches('.').contains('.') && value::is_numeric(word.as_bytes()) {
            terms.push(word);
            continue;
        }
        for term in word.split(|c: char| !c.is_alphanumeric()).filter(|term| !term.is_empty()) {
            // `HGFEDCBA` is eight names, as a compact puzzle is eight values.
            if term.len() == 8 && term.chars().all(|c| LETTERS.contains(c)) {
                terms.extend(term.split_inclusive(|_| true));
            } else {
                terms.push(term);
            }
        }
    }
    terms.into_iter().map(String::from).collect()
}
