//! The tests for a case in text that is about to be skipped: a title, a header, or what follows the
//! last case. Such a case may have a label, and may be damaged.
//!
//! Each function returns the part of the text that it takes for the case.

use std::ops::Range;

use super::{value, words};

const HALF_A_CASE: usize = 4;

/// One value of a case may be lost, or joined to its label.
const ALL_BUT_ONE: usize = 7;

/// The digits of a time's microseconds. No part of a date, a time or a version has more.
const LONGEST_DATE_PART: usize = 6;

/// How much other text a compact puzzle may have on its line.
#[derive(Clone, Copy)]
pub enum Joined {
    /// `73145800` is a case, but `Saved: 20240315` is not.
    Nothing,
    /// `p1:73145800` and `p1.73145800` are cases, but `202403051022` and `__________` are not.
    Label,
    /// `p173145800` is one too, and so are those.
    Anything,
}

pub fn find(text: &[u8], joined: Joined) -> Option<&[u8]> {
    // The sample's output may follow a million cases, and its lines are spared the three searches.
    if text.iter().filter(|byte| value::is_numeral(byte)).count() < ALL_BUT_ONE {
        return None;
    }
    eight_values(text).or_else(|| damaged(text)).or_else(|| compact(text, joined))
}

/// Four values or more, with the word before them, as in `x,1,2,3,4`. Where the word for an `empty`
/// circle comes again, it counts as a value.
pub fn half<'a>(text: &'a [u8], empty: Option<&[u8]>) -> Option<&'a [u8]> {
    let mut case = 0..0;
    let mut values = 0;
    for (index, place) in places(text, |byte| !words::is_separator(byte)).enumerate() {
        let word = &text[place.clone()];
        if value::circle(word).is_some() || (index > 0 && Some(word) == empty) {
            values += 1;
            case.end = place.end;
        } else if values == 0 {
            case.start = place.start;
        }
    }
    (values >= HALF_A_CASE).then(|| &text[case])
}

/// The same, but only if four values stand next to one another, unlike in `Grade 5, Unit 4, …`.
pub fn unbroken_half(text: &[u8]) -> Option<&[u8]> {
    let values = Vec::from_iter(words::split(text).map(value::circle));
    let is_unbroken = values.split(Option::is_none).any(|run| run.len() >= HALF_A_CASE);
    if is_unbroken { half(text, None) } else { None }
}

/// Eight values or more with any text between them, as in `p7-3-1-4-5-8-0-0` and `A=7 B=3 …`.
pub fn eight_values(text: &[u8]) -> Option<&[u8]> {
    let mut case = 0..0;
    let mut values = 0;
    for stretch in places(text, value::is_numeral) {
        if value::value(&text[stretch.clone()]).is_some() {
            let start = if values == 0 { stretch.start } else { case.start };
            case = start..stretch.end;
            values += 1;
        } else if values >= 8 {
            break;
        } else {
            values = 0;
        }
    }
    (values >= 8).then(|| &text[case])
}

/// Seven numbers, of which four are values, as in `NA 0 0 0 0 0 0 0` and `7 9 9 0 0 0 0 0`.
fn damaged(text: &[u8]) -> Option<&[u8]> {
    let is_number = |word: &&[u8]| value::circle(word).is_some() || value::number(word).is_some();
    if words::split(text).filter(is_number).count() >= ALL_BUT_ONE {
        half(text, None)
    } else {
        None
    }
}

/// Eight numerals in a row that are a puzzle.
pub fn compact(text: &[u8], joined: Joined) -> Option<&[u8]> {
    let holds_puzzle = |place: &Range<usize>| {
        let stretch = &text[place.clone()];
        match joined {
            Joined::Nothing => value::is_compact(stretch) && stretch == words::trim(text),
            Joined::Anything => stretch.windows(8).any(value::is_compact),
            Joined::Label => {
                // A point may end a sentence. In `cases_20240315.txt` it does not.
                let ends_word = text.get(place.end).is_none_or(words::is_separator);
                let before_point = stretch.strip_suffix(b".").filter(|_| ends_word);
                ends_with_puzzle(stretch) || before_point.is_some_and(ends_with_puzzle)
            }
        }
    };
    let stretches = places(text, value::is_numeral).filter(holds_puzzle);
    stretches.map(|place| &text[place]).find(|stretch| !is_date(stretch))
}

/// With a puzzle that is not the end of a longer number, or of a longer row of `.` or `_`.
fn ends_with_puzzle(stretch: &[u8]) -> bool {
    let Some((label, puzzle)) = stretch.split_last_chunk::<8>() else { return false };
    let is_apart = |last: &u8| last.is_ascii_digit() != puzzle[0].is_ascii_digit();
    label.last().is_none_or(is_apart) && value::is_compact(puzzle)
}

/// As `31.12.2026` is: too long for a puzzle, and short numbers with one `.` or `_` between each two.
fn is_date(stretch: &[u8]) -> bool {
    let has_two_signs = stretch.windows(2).any(|pair| !pair.iter().any(u8::is_ascii_digit));
    let mut parts = stretch.split(|byte| !byte.is_ascii_digit());
    stretch.len() > 8 && !has_two_signs && parts.all(|part| part.len() <= LONGEST_DATE_PART)
}

/// Where the stretches of such bytes stand.
fn places(text: &[u8], is_such: impl Fn(&u8) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    let pieces = text.split(move |byte| !is_such(byte)).map(move |piece| {
        let place = next..next + piece.len();
        next = place.end + 1;
        place
    });
    pieces.filter(|place| !place.is_empty())
}
