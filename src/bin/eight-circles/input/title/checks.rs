//! Lines of a title that cannot be skipped safely.

use super::is_comment;
use crate::escape;
use crate::input::stop::Remark;
use crate::input::words::{self, QUOTED};

/// Only this many words of a line are looked at. No title has more.
const MOST_WORDS: usize = super::LONGEST;

/// Refuses a line that names the eight circles in another order than A to H.
pub fn order(line: u64, text: &str) -> Result<(), Remark> {
    let is_circle = |word: &String| matches!(word.as_bytes(), [b'A'..=b'H']);
    let text = text.trim_start_matches('#').to_ascii_uppercase();
    let words = words::circles(words::split(&text).collect());
    let (circles, mut others): (Vec<_>, Vec<_>) = words.into_iter().partition(is_circle);
    // A header may repeat one word, as in "Circle H, Circle G". More are a sentence.
    others.dedup();
    let has_each = circles.len() == 8 && ('A'..='H').all(|c| circles.contains(&c.into()));
    if has_each && others.len() <= 1 && !circles.is_sorted() {
        return Err(Remark::at(line, reordered(&circles)));
    }
    Ok(())
}

pub fn reordered(names: &[String]) -> String {
    let order = escape::cut(&names.join(" "), QUOTED);
    format!(
        "found the circles in the order {order}, expected A to H; \
         reorder the columns, or save the table as CSV"
    )
}

/// Refuses a line that is probably a damaged case.
pub fn case(line: u64, text: &str, may_be_compact: bool) -> Result<(), Remark> {
    match damaged_cell(text, may_be_compact) {
        Some(found) if !is_comment(text) => {
            let found = escape::cut(&found, QUOTED);
            let text = format!(
                "found '{found}' in what looks like a case, expected 0 to 8; \
                 to skip the line, start it with \"# \""
            );
            Err(Remark::at(line, text))
        }
        _ => Ok(()),
    }
}

/// The first cell of a line that has seven values in a row, or whose eight cells are each a value
/// or that same mark of a missing one, as in `NA,3,1,4,5,8,6,NA`.
pub fn damaged_cell(text: &str, may_be_compact: bool) -> Option<String> {
    let is_value = |cell: &String| words::circle_value(cell).is_some();
    let words: Vec<String> = words::split(text).take(MOST_WORDS).collect();
    let compact = words::circles(words.clone());
    // A word with no value in it, like `########`, is no compact puzzle.
    let cells = if may_be_compact && compact.iter().any(is_value) { compact } else { words };
    let has_seven = cells.windows(7).any(|seven| seven.iter().all(is_value));
    let has_marks =
        cells.len() == 8 && cells.iter().all(|cell| is_value(cell) || *cell == cells[0]);
    if has_seven || has_marks { cells.into_iter().next() } else { None }
}
