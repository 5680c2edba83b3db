//! The circles' names in a line of text, which has no cells to show where a name ends.
//!
//! So the line is cut into *terms* at every sign, and a name is one term or several in a row:
//! `H-G-F` is three names of one term, and `cell_h cell_g` two names of two.

use std::ops::Range;

use super::names::{self, LETTERS};
use super::series::Columns;
use super::{value, words};

/// `value of circle A` has four.
const MOST_TERMS_IN_A_NAME: usize = 8;

/// Whether the names of the eight circles stand next to one another, but not in their order.
pub fn reorders_circles(line: &str) -> bool {
    let terms = terms(line);
    let mut in_order: Vec<Range<usize>> = Vec::new();
    let mut reordered: Vec<Range<usize>> = Vec::new();
    for terms_in_a_name in 1..=MOST_TERMS_IN_A_NAME {
        for (start, eight) in terms.windows(8 * terms_in_a_name).enumerate() {
            let names = Vec::from_iter(eight.chunks(terms_in_a_name).map(|name| name.join(" ")));
            let place = start..start + eight.len();
            match names::circles(&Columns::new(&names)) {
                Ok(Some(circles)) if circles.is_sorted() => in_order.push(place),
                Ok(Some(_)) => reordered.push(place),
                Ok(None) | Err(_) => {}
            }
        }
    }
    // In `A B C D E F G H, a row each`, B to H and `a` are no second order.
    let is_apart =
        |one: &Range<usize>, other: &Range<usize>| one.end <= other.start || other.end <= one.start;
    reordered.iter().any(|place| in_order.iter().all(|other| is_apart(place, other)))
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
