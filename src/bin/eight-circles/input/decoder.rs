//! Buffers the input, and offers it in two ways: as characters, decoded from UTF-8 or UTF-16, and as
//! whole lines of bytes in which ASCII stands for itself.

use std::io::{self, Read};
use std::ops::Range;
use std::str;

/// How much one read asks for.
pub const READ: usize = 256 * 1024;

/// Some processors copy far more slowly to a buffer that starts just past a page boundary.
const PAGE: usize = 4096;

const CTRL_Z: char = '\x1a';

/// Stands for bytes that are not text. It can mean nothing else, since Ctrl-Z ends the input.
pub const NOT_TEXT: char = CTRL_Z;

pub enum Next {
    Char(char),
    /// The buffer holds no whole character. [`Decoder::refill`] reads more, and may block.
    NeedsInput,
    End,
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// Until there are enough bytes to tell whether they start with the mark of UTF-16.
    Unknown,
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

pub struct Decoder<R> {
    input: R,
    ended: bool,
    encoding: Encoding,
    buffer: Vec<u8>,
    unread: Range<usize>,
    /// Just past the last line end in `buffer`.
    lines_end: usize,
    /// For UTF-16: a byte for each unit up to `lines_end`.
    narrowed: Vec<u8>,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Self {
        let (encoding, buffer, narrowed) = (Encoding::Unknown, vec![0; PAGE + READ], Vec::new());
        Self { input, ended: false, encoding, buffer, unread: 0..0, lines_end: 0, narrowed }
    }

    /// Offers `take` the unread bytes up to the last line end, and skips as many as it returns.
    pub fn take_lines<E>(&mut self, take: impl FnOnce(&[u8]) -> Result<usize, E>) -> Result<(), E> {
        let len = self.lines_end.saturating_sub(self.unread.start);
        self.unread.start += match self.encoding {
            Encoding::Utf16 { .. } => 2 * take(&self.narrowed[self.narrowed.len() - len / 2..])?,
            _ => take(&self.buffer[self.unread.start..][..len])?,
        };
        Ok(())
    }

    pub fn next(&mut self) -> Next {
        let bytes = &self.buffer[self.unread.clone()];
        let decoded = match self.encoding {
            Encoding::Unknown => None,
            Encoding::Utf8 => utf8(bytes),
            Encoding::Utf16 { big_endian } => utf16(bytes, big_endian),
        };
        let (c, len) = match decoded {
            Some((Some(CTRL_Z), _)) => return Next::End,
            Some(decoded) => decoded,
            None if !self.ended => return Next::NeedsInput,
            None if bytes.is_empty() => return Next::End,
            None => (None, bytes.len()),
        };
        self.unread.start += len;
        Next::Char(c.unwrap_or(NOT_TEXT))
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

        let bytes = &self.buffer[self.unread.clone()];
        // The mark itself stays in the text, where it is a separator.
        self.encoding = match (self.encoding, bytes) {
            (Encoding::Unknown, [] | [0xff | 0xfe]) => Encoding::Unknown,
            (Encoding::Unknown, [0xff, 0xfe, ..]) => Encoding::Utf16 { big_endian: false },
            (Encoding::Unknown, [0xfe, 0xff, ..]) => Encoding::Utf16 { big_endian: true },
            (Encoding::Unknown, _) => Encoding::Utf8,
            (known, _) => known,
        };
        self.lines_end = start
            + if let Encoding::Utf16 { big_endian } = self.encoding {
                // Whatever is not ASCII stays above it.
                self.narrowed.clear();
                self.narrowed.extend(units(bytes, big_endian).map(|unit| unit.min(0xff) as u8));
                self.narrowed.truncate(whole_lines(&self.narrowed).len());
                2 * self.narrowed.len()
            } else {
                whole_lines(bytes).len()
            };
        Ok(())
    }
}

/// The bytes up to and with the last line end.
pub fn whole_lines(bytes: &[u8]) -> &[u8] {
    let last = bytes.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
    &bytes[..last.map_or(0, |last| last + 1)]
}

/// The first character, or `None` if the first bytes are not text, and how many bytes that takes.
/// There is no result until enough bytes have come.
type Decoded = Option<(Option<char>, usize)>;

fn utf8(bytes: &[u8]) -> Decoded {
    if let [ascii @ ..0x80, ..] = *bytes {
        return Some((Some(ascii.into()), 1));
    }
    let head = &bytes[..bytes.len().min(4)];
    match head.utf8_chunks().next()?.valid().chars().next() {
        Some(c) => Some((Some(c), c.len_utf8())),
        None => Some((None, str::from_utf8(head).err()?.error_len()?)),
    }
}

fn utf16(bytes: &[u8], big_endian: bool) -> Decoded {
    match char::decode_utf16(units(bytes, big_endian)).next()? {
        Ok(c) => Some((Some(c), 2 * c.len_utf16())),
        // A lone leading surrogate may yet get its partner.
        Err(error) if bytes.len() < 4 && error.unpaired_surrogate() < 0xdc00 => None,
        Err(_) => Some((None, 2)),
    }
}

fn units(bytes: &[u8], big_endian: bool) -> impl Iterator<Item = u16> {
    let units = bytes.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
    units.map(move |unit| if big_endian { unit.swap_bytes() } else { unit })
}
