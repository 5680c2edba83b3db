//! Text in, and answers out. The two streams share a type because they take turns: before a read
//! that may wait, the answers so far are written.

mod answerer;
mod text;

use std::io::{Read, Write};

use answerer::Answerer;
use text::Text;

use super::stop::Stop;
use super::words::{self, LONG, Line};

/// How many bytes may be held to look ahead. It keeps memory constant.
pub const FARTHEST: usize = 1024 * 1024;

pub struct Streams<'a> {
    pub text: Text<'a>,
    pub answerer: Answerer<'a>,
    never_blocks: bool,
}

impl<'a> Streams<'a> {
    /// Past the last case, it reads on only if `input` never blocks.
    pub fn new(input: &'a mut dyn Read, never_blocks: bool, out: &'a mut dyn Write) -> Self {
        Self { text: Text::new(input), answerer: Answerer::new(out), never_blocks }
    }

    /// Tries to lengthen the unread text. Returns false if nothing more will come.
    #[cold]
    pub fn more(&mut self) -> Result<bool, Stop> {
        if !self.text.has_bytes() {
            self.answerer.flush()?;
            let would_wait_in_vain = self.answerer.is_done() && !self.never_blocks;
            if self.text.has_ended || would_wait_in_vain {
                return Ok(false);
            }
            self.text.read().map_err(Stop::Read)?;
        }
        self.text.decode();
        Ok(true)
    }

    /// Reads the next line that has a word, up to [`LONG`] words. Returns false if there is none.
    #[inline]
    pub fn next_line(&mut self, line: &mut Line) -> Result<bool, Stop> {
        loop {
            line.start(self.text.line);
            let goes_on = self.read_words(line, LONG)?;
            if line.len() > 0 || !goes_on {
                return Ok(line.len() > 0);
            }
        }
    }

    /// Reads on until the line ends or has `most` words. Returns false at the end of the input.
    #[inline]
    pub fn read_words(&mut self, line: &mut Line, most: usize) -> Result<bool, Stop> {
        loop {
            let len = line.read(self.text.unread(), most);
            self.text.skip(len, line.has_ended.into());
            if line.is_full(most) {
                return Ok(true);
            }
            if !self.more()? {
                line.read("\n", most);
                return Ok(false);
            }
        }
    }

    /// Moves to the start of the next line that has a word, or a quote that may open a cell. Returns
    /// false if there is none.
    pub fn skip_blank_lines(&mut self) -> Result<bool, Stop> {
        loop {
            let len = self.find(0, |c| !words::is_separator(c))?;
            let (blank, rest) = self.text.unread().split_at(len);
            if rest.is_empty() {
                self.text.skip(len, 0);
                if len <= FARTHEST {
                    return Ok(false);
                }
            } else if rest.starts_with(words::is_line_end) && !words::leaves_quote_open(blank) {
                self.text.skip(len + 1, 1);
            } else {
                return Ok(true);
            }
        }
    }

    /// The first words of the line ahead, which stays unread.
    pub fn peek_words(&mut self) -> Result<Line, Stop> {
        let mut line = Line::default();
        let mut len = 0;
        loop {
            len += line.read(&self.text.unread()[len..], LONG);
            if line.is_full(LONG) {
                return Ok(line);
            }
            if len > FARTHEST || !self.more()? {
                line.read("\n", LONG);
                return Ok(line);
            }
        }
    }

    /// Where the unread text has its first wanted character, from `start` on. If there is none in
    /// sight, that is its length.
    pub fn find(&mut self, mut start: usize, is_wanted: fn(char) -> bool) -> Result<usize, Stop> {
        loop {
            let text = self.text.unread();
            if let Some(len) = text[start..].find(is_wanted) {
                return Ok(start + len);
            }
            start = text.len();
            if start > FARTHEST || !self.more()? {
                return Ok(start);
            }
        }
    }
}
