//! The input as text, with the number of the line being read.
//!
//! UTF-8 is decoded a piece at a time and on demand, so lines that the judge takes as bytes are
//! never decoded at all. Text stays until it is skipped, so a reader can look ahead.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::{Decoder, UTF_8};

/// How much one read asks for.
pub const READ: usize = 256 * 1024;

/// How much UTF-8 is decoded at once.
const PIECE: usize = 4096;

/// Some processors copy far more slowly to a buffer that starts just past a page boundary.
const PAGE: usize = 4096;

const CTRL_Z: u8 = 0x1a;

pub struct Text<'a> {
    input: &'a mut dyn Read,
    pub has_ended: bool,
    /// It reads UTF-8, unless a byte-order mark says UTF-16.
    decoder: Decoder,
    bytes: Buffer<Vec<u8>>,
    decoded: Buffer<String>,
    /// Whether a CR has been skipped, and the LF that may belong to it is yet to be decoded.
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

impl<'a> Text<'a> {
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

    /// What has been decoded and not skipped. It never starts with the LF of a CRLF.
    pub fn unread(&self) -> &str {
        &self.decoded.all[self.decoded.unread.start..]
    }

    /// Moves past `len` bytes of the unread text, in which this many `lines` end.
    pub fn skip(&mut self, len: usize, lines: u64) {
        self.line += lines;
        self.decoded.unread.start += len;
        if len > 0 {
            self.after_cr = self.decoded.all.as_bytes()[self.decoded.unread.start - 1] == b'\r';
            self.finish_crlf();
        }
    }

    /// Moves past `len` bytes of the unread text, and counts the lines that end in them.
    pub fn skip_lines(&mut self, len: usize) {
        let text = &self.unread().as_bytes()[..len];
        let ends = memchr::memchr2_iter(b'\n', b'\r', text);
        let lines = ends.filter(|&end| !text[end..].starts_with(b"\r\n")).count();
        self.skip(len, lines as u64);
    }

    fn finish_crlf(&mut self) {
        if self.after_cr && !self.decoded.unread.is_empty() {
            self.after_cr = false;
            if self.unread().starts_with('\n') {
                self.decoded.unread.start += 1;
            }
        }
    }

    /// At the start of a line, offers `take` the whole lines that have been read, and skips those
    /// that it takes.
    pub fn offer<E>(&mut self, mut take: impl FnMut(&[u8]) -> Result<Taken, E>) -> Result<(), E> {
        let taken = take(self.decoded.lines())?;
        self.skip(taken.bytes, taken.lines);
        if self.decoded.unread.is_empty() && !self.after_cr && self.decoder.encoding() == UTF_8 {
            let lines = self.bytes.lines();
            let taken = take(lines)?;
            self.after_cr = lines[..taken.bytes].ends_with(b"\r");
            self.bytes.unread.start += taken.bytes;
            self.line += taken.lines;
        }
        Ok(())
    }

    /// Whether there is something to [decode](Self::decode) without a [read](Self::read).
    pub fn has_bytes(&self) -> bool {
        !self.bytes.unread.is_empty()
    }

    pub fn read(&mut self) -> io::Result<()> {
        let address = self.bytes.all.as_ptr().addr();
        let start = address.next_multiple_of(PAGE) - address;
        match self.input.read(&mut self.bytes.all[start..][..READ]) {
            Ok(0) => self.has_ended = true,
            Ok(len) => self.bytes.fill(start..start + len),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Adds a piece of UTF-8 to the unread text, or all the UTF-16 that has been read.
    pub fn decode(&mut self) {
        let mut bytes = &self.bytes.all[self.bytes.unread.clone()];
        if self.decoder.encoding() == UTF_8 {
            // The bytes after a piece can be offered as they are only if it ends with a line.
            let piece = &bytes[..bytes.len().min(PIECE)];
            let lines = whole_lines(piece);
            bytes = if lines.is_empty() { piece } else { lines };
        }
        let text = &mut self.decoded.all;
        text.drain(..self.decoded.unread.start);
        let old_len = text.len();
        text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (_, len, _) = self.decoder.decode_to_string(bytes, text, self.has_ended);
        self.bytes.unread.start += len;

        if let Some(end) = memchr::memchr(CTRL_Z, &text.as_bytes()[old_len..]) {
            text.truncate(old_len + end);
            self.bytes.fill(0..0);
            self.has_ended = true;
        }
        self.decoded.fill(0..self.decoded.all.len());
        self.finish_crlf();
    }
}

impl<T: AsRef<[u8]>> Buffer<T> {
    fn fill(&mut self, unread: Range<usize>) {
        self.lines_end = unread.start + whole_lines(&self.all.as_ref()[unread.clone()]).len();
        self.unread = unread;
    }

    fn lines(&self) -> &[u8] {
        self.all.as_ref().get(self.unread.start..self.lines_end).unwrap_or_default()
    }
}

/// The bytes up to and with the last line end.
pub fn whole_lines(bytes: &[u8]) -> &[u8] {
    match memchr::memrchr2(b'\n', b'\r', bytes) {
        Some(last) => &bytes[..=last],
        None => &[],
    }
}
