//! The words of one line. What they mean depends on how many there are.
//!
//! One `Line` serves a whole file, so that no word or line is allocated.

use std::str;

use super::characters::Kind;
use crate::input::stop::Remark;
use crate::input::words::{self, Case};

/// A line is held up to this many words: a case, a row number, and one to show that it has more.
/// Such a long line can hold only numbers, so the rest of it is read a word at a time.
pub const LONG: usize = 10;

#[derive(Default)]
pub struct Line {
    pub number: u64,
    pub has_ended: bool,
    /// Each word and a space. A float such as `7.0` is held as its one digit.
    words: Vec<u8>,
    len: usize,
    /// A word whose end has not been read.
    unfinished: String,
    /// Commas, semicolons and tabs. They only serve for a [hint](Self::hint) about blank cells.
    cell_ends: usize,
}

impl Line {
    /// Makes this the line of that `number`, with nothing read yet.
    pub fn start(&mut self, number: u64) {
        self.number = number;
        self.has_ended = false;
        self.cell_ends = 0;
        self.forget_words();
    }

    pub fn forget_words(&mut self) {
        self.words.clear();
        self.len = 0;
    }

    /// Makes this the line `text`. Returns false if that is several lines, or a long one.
    pub fn read_whole(&mut self, text: &str) -> bool {
        self.start(0);
        self.read(text, LONG);
        if self.is_full(LONG) {
            return false;
        }
        self.read("\n", LONG);
        true
    }

    /// Whether it has ended, or has `most` words.
    pub fn is_full(&self, most: usize) -> bool {
        self.has_ended || self.len == most
    }

    /// Takes words from `text` until it [is full](Self::is_full). Returns how many bytes that took.
    pub fn read(&mut self, text: &str, most: usize) -> usize {
        let mut word_start = 0;
        for (at, c) in text.char_indices() {
            let kind = Kind::of(c);
            if kind == Kind::Word {
                continue;
            }
            self.end_word(&text.as_bytes()[word_start..at]);
            word_start = at + c.len_utf8();
            if kind == Kind::LineEnd {
                self.has_ended = true;
            } else if kind == Kind::CellEnd {
                self.cell_ends += 1;
            }
            if self.is_full(most) {
                return word_start;
            }
        }
        self.lengthen_word(&text.as_bytes()[word_start..]);
        if self.has_ended {
            self.end_word(b"");
        }
        text.len()
    }

    /// Ends the word, if there is one, with its `last` part.
    #[inline(always)]
    fn end_word(&mut self, last: &[u8]) {
        match words::one_byte(last) {
            Some(byte) if self.unfinished.is_empty() => {
                self.words.extend([byte, b' ']);
                self.len += 1;
            }
            None if self.unfinished.is_empty() && last.is_empty() => {}
            _ => self.end_long_word(last),
        }
    }

    fn end_long_word(&mut self, last: &[u8]) {
        self.lengthen_word(last);
        match words::one_byte(self.unfinished.as_bytes()) {
            Some(byte) => self.words.push(byte),
            None => self.words.extend(self.unfinished.as_bytes()),
        }
        self.words.push(b' ');
        self.len += 1;
        self.unfinished.clear();
    }

    fn lengthen_word(&mut self, part: &[u8]) {
        for c in as_text(part).chars() {
            words::push(&mut self.unfinished, c);
            if words::is_too_long(&self.unfinished) {
                // The word may never end, and is refused however it goes on.
                self.has_ended = true;
                return;
            }
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn words(&self) -> Vec<&str> {
        as_text(&self.words).split_terminator(' ').collect()
    }

    /// The line's one case, if it has a byte for each circle.
    pub fn case(&self) -> Option<Case> {
        match (self.len, &self.words[..]) {
            (8, &[a, _, b, _, c, _, d, _, e, _, f, _, g, _, h, _])
            | (1, &[a, b, c, d, e, f, g, h, _]) => words::case([a, b, c, d, e, f, g, h]),
            _ => None,
        }
    }

    /// Whether it has values and nothing else.
    pub fn is_plain(&self) -> bool {
        self.case().is_some() || (self.len > 0 && self.stray().is_none())
    }

    /// What is wrong with the first word that is no value.
    fn stray(&self) -> Option<String> {
        self.words().into_iter().find_map(|word| words::cell(word).err())
    }

    /// Makes a line that starts with a row number into its case.
    pub fn drop_row_number(&mut self) -> Result<(), Remark> {
        let len = self.words.iter().take_while(|&&byte| byte != b' ').count();
        words::number(as_text(&self.words[..len]))
            .map_err(|cause| Remark::at(self.number, cause))?;
        self.words.drain(..=len);
        self.len -= 1;
        if self.len == 8 {
            return Ok(());
        }
        let hint = if self.has_blank_cells() { self.hint() } else { None };
        Err(self.wrong_length("after the row number, expected 8").with_hint(hint))
    }

    /// Refuses the line for its number of values, or for the first word that is none.
    pub fn wrong_length(&self, expected: &str) -> Remark {
        if let Some(stray) = self.stray() {
            return Remark::at(self.number, stray);
        }
        let found = match (self.len, self.has_ended) {
            (1, _) => "1 value".into(),
            (len, true) => format!("{len} values"),
            (len, false) => format!("{len} values or more"),
        };
        Remark::at(self.number, format!("found {found} {expected}"))
    }

    pub fn has_blank_cells(&self) -> bool {
        self.len < 8 && self.cell_ends >= 7
    }

    /// The likely cause of a fault on this line, if all its words are values.
    pub fn hint(&self) -> Option<&'static str> {
        if self.stray().is_some() {
            None
        } else if self.has_blank_cells() {
            Some("the line has blank cells: write 0 in each")
        } else if self.len == 9 {
            Some("the line has 9 values: if the first column is row numbers, remove it")
        } else {
            None
        }
    }
}

/// Words are cut only between characters, so this cannot fail.
fn as_text(words: &[u8]) -> &str {
    str::from_utf8(words).unwrap_or_default()
}
