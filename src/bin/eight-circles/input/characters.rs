//! The input as characters, with the number of the line being read.
//!
//! UTF-8 is decoded only a line at a time and on demand, so lines that the judge takes as bytes are
//! never decoded at all.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::{Decoder, UTF_8};

/// How much one read asks for.
pub const READ: usize = 256 * 1024;

/// Some processors copy far more slowly to a buffer that starts just past a page boundary.
const PAGE: usize = 4096;

pub struct Characters<'a> {
    input: &'a mut dyn Read,
    has_ended: bool,
    /// It reads UTF-8, unless a byte-order mark says UTF-16.
    decoder: Decoder,
    bytes: Buffer<Vec<u8>>,
    decoded: Buffer<String>,
    after_cr: bool,
    pub line: u64,
}

/// How much of the lines that were offered has been taken.
pub struct Taken {
    pub bytes: usize,
    pub lines: u64,
}

#[derive(Default)]
struct Buffer<T> {
    all: T,
    unread: Range<usize>,
    /// Just past the last line end.
    lines_end: usize,
}

impl<'a> Characters<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Self {
            input,
            has_ended: false,
            decoder: UTF_8.new_decoder(),
            bytes: Buffer { all: vec![0; PAGE + READ], ..Buffer::default() },
            decoded: Buffer::default(),
            after_cr: false,
            line: 1,
        }
    }

    /// Whether it takes a read to go on.
    pub fn is_used_up(&mut self) -> bool {
        self.peek().is_none() && !self.has_ended
    }

    /// The next character, if it has been read.
    pub fn peek(&mut self) -> Option<char> {
        while self.decoded.unread.is_empty() && !self.bytes.unread.is_empty() {
            self.decode();
        }
        self.decoded.all[self.decoded.unread.start..].chars().next()
    }

    /// Moves past the character that [`Self::peek`] gave.
    pub fn skip(&mut self, c: char) {
        if c == '\r' || (c == '\n' && !self.after_cr) {
            self.line += 1;
        }
        self.after_cr = c == '\r';
        self.decoded.unread.start += c.len_utf8();
    }

    /// At the start of a line, offers `take` the whole lines that have been read, and skips those
    /// that it takes.
    pub fn take_lines<E>(&mut self, take: impl FnOnce(&[u8]) -> Result<Taken, E>) -> Result<(), E> {
        let is_raw = self.decoded.unread.is_empty() && self.decoder.encoding() == UTF_8;
        let (text, unread) = if is_raw { self.bytes.lines() } else { self.decoded.lines() };
        let taken = take(text)?;
        if let Some(&last) = text[..taken.bytes].last() {
            self.after_cr = last == b'\r';
        }
        unread.start += taken.bytes;
        self.line += taken.lines;
        Ok(())
    }

    #[cold]
    pub fn read(&mut self) -> io::Result<()> {
        let address = self.bytes.all.as_ptr().addr();
        let start = address.next_multiple_of(PAGE) - address;
        match self.input.read(&mut self.bytes.all[start..][..READ]) {
            Ok(0) => {
                // The decoder may hold the start of a character.
                self.has_ended = true;
                self.decode();
            }
            Ok(len) => self.bytes.fill(start..start + len),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Decodes one line of UTF-8, or all the UTF-16 that has been read.
    #[cold]
    fn decode(&mut self) {
        let mut bytes = &self.bytes.all[self.bytes.unread.clone()];
        if self.decoder.encoding() == UTF_8 {
            bytes = bytes.split_inclusive(|&b| is_line_end(b.into())).next().unwrap_or_default();
        }
        let text = &mut self.decoded.all;
        text.clear();
        text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (_, len, _) = self.decoder.decode_to_string(bytes, text, self.has_ended);
        self.bytes.unread.start += len;
        self.decoded.fill(0..self.decoded.all.len());
    }
}

impl<T: AsRef<[u8]>> Buffer<T> {
    fn fill(&mut self, unread: Range<usize>) {
        self.lines_end = unread.start + whole_lines(&self.all.as_ref()[unread.clone()]).len();
        self.unread = unread;
    }

    fn lines(&mut self) -> (&[u8], &mut Range<usize>) {
        let lines = self.all.as_ref().get(self.unread.start..self.lines_end);
        (lines.unwrap_or_default(), &mut self.unread)
    }
}

/// The bytes up to and with the last line end.
pub fn whole_lines(bytes: &[u8]) -> &[u8] {
    match bytes.iter().rposition(|&byte| is_line_end(byte.into())) {
        Some(last) => &bytes[..=last],
        None => &[],
    }
}

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}
