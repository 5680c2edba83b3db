//! Buffers the input, and decodes UTF-8 or UTF-16 from it a character at a time.

use std::io::{self, Read};
use std::ops::Range;
use std::str;

/// How much one read asks for.
pub const READ: usize = 128 * 1024;

/// Some processors copy far more slowly to a buffer that starts just past a page boundary.
const PAGE: usize = 4096;

#[derive(Clone, Copy)]
pub enum Next {
    Char(char),
    NotText,
    /// The buffer holds no whole character. [`Decoder::refill`] reads more, and may block.
    Starved,
    End,
}

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder<R> {
    input: R,
    ended: bool,
    encoding: Encoding,
    buffer: Vec<u8>,
    unread: Range<usize>,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Self {
        let buffer = vec![0; PAGE + READ];
        Self { input, ended: false, encoding: Encoding::Unknown, buffer, unread: 0..0 }
    }

    /// Lets `consume` take bytes undecoded, if they are in an encoding that extends ASCII.
    pub fn with_raw<T>(&mut self, consume: impl FnOnce(&mut &[u8]) -> T) -> T {
        let len = if matches!(self.encoding, Encoding::Utf8) { self.unread.len() } else { 0 };
        let mut raw = &self.buffer[self.unread.start..][..len];
        let result = consume(&mut raw);
        self.unread.start += len - raw.len();
        result
    }

    pub fn next(&mut self) -> Next {
        let bytes = &self.buffer[self.unread.clone()];
        let (next, len) = match self.encoding {
            Encoding::Utf8 => utf8(bytes),
            Encoding::Utf16(unit) => utf16(bytes, unit),
            Encoding::Unknown => {
                (self.encoding, self.unread.start) = match bytes {
                    [0xff, 0xfe, ..] => {
                        (Encoding::Utf16(u16::from_le_bytes), self.unread.start + 2)
                    }
                    [0xfe, 0xff, ..] => {
                        (Encoding::Utf16(u16::from_be_bytes), self.unread.start + 2)
                    }
                    [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, self.unread.start + 3),
                    [] | [0xff | 0xfe | 0xef] | [0xef, 0xbb] if !self.ended => {
                        return Next::Starved;
                    }
                    _ => (Encoding::Utf8, self.unread.start),
                };
                return self.next();
            }
        };
        self.unread.start += len;
        match next {
            Next::Starved if self.ended && self.unread.is_empty() => Next::End,
            Next::Starved if self.ended => {
                self.unread = 0..0;
                Next::NotText
            }
            next => next,
        }
    }

    /// Reads once, keeping the start of any character that the last read cut short.
    pub fn refill(&mut self) -> io::Result<()> {
        let start = self.buffer.as_ptr().addr().wrapping_neg() % PAGE;
        self.buffer.copy_within(self.unread.clone(), start);
        self.unread = start..start + self.unread.len();
        match self.input.read(&mut self.buffer[self.unread.end..start + READ]) {
            Ok(0) => self.ended = true,
            Ok(len) => self.unread.end += len,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

fn utf8(bytes: &[u8]) -> (Next, usize) {
    let head = &bytes[..bytes.len().min(4)];
    let first = head.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    match first {
        Some(c) => (Next::Char(c), c.len_utf8()),
        None => match str::from_utf8(head).err().and_then(|error| error.error_len()) {
            Some(len) => (Next::NotText, len),
            None => (Next::Starved, 0),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (Next, usize) {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    match char::decode_utf16(units).next() {
        Some(Ok(c)) => (Next::Char(c), 2 * c.len_utf16()),
        // A lone leading surrogate may yet get its partner.
        Some(Err(error)) if bytes.len() >= 4 || error.unpaired_surrogate() >= 0xdc00 => {
            (Next::NotText, 2)
        }
        _ => (Next::Starved, 0),
    }
}

/// The ASCII form of a Unicode space or of a full-width digit, comma or semicolon. Any other
/// character is its own twin.
pub fn ascii_twin(c: char) -> char {
    match c {
        '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => {
            ' '
        }
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        '，' => ',',
        '；' => ';',
        _ => c,
    }
}
