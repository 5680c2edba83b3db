//! Cases to `Judge`, and its answers to the output. It is fast only on many plain lines at once, so
//! cases wait in a queue until the next read.

use std::io::Write;

use eight_circles::Judge;

use super::error::{Error, Result};
use super::source::{READ, Source, whole_lines};
use super::value::Case;

/// Holds the answers to one full read, which are about twice as long as their cases, and the room
/// that the judge's fast path needs at the end.
const BUFFER: usize = 2 * READ + 8 * 1024;

/// Eight digits, each with a separator or LF after it. The judge is still fast with a separator and a
/// CR more.
const PLAIN_LINE: usize = 16;
const LONGEST_FAST_LINE: usize = 18;

pub struct Answers<'a> {
    judge: Judge,
    buffer: Box<[u8; BUFFER]>,
    out: &'a mut dyn Write,
    queue: Vec<[u8; PLAIN_LINE]>,
    count: u64,
}

impl<'a> Answers<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        let buffer = Box::new([0; BUFFER]);
        Self { judge: Judge::new(), buffer, out, queue: Vec::new(), count: 0 }
    }

    /// Must come before the first case.
    pub fn expect(&mut self, count: Option<u64>) -> Result<()> {
        self.count = count.unwrap_or(u64::MAX);
        self.feed(format!("{}\n", self.count).as_bytes())
    }

    pub fn cases(&self) -> u64 {
        self.judge.answered() + self.queue.len() as u64
    }

    /// How many more cases the count allows.
    pub fn wanted(&self) -> u64 {
        self.count - self.cases()
    }

    #[inline]
    pub fn extend(&mut self, cases: impl IntoIterator<Item = Case>) {
        let plain = |[a, b, c, d, e, f, g, h]: Case| {
            [a, b' ', b, b' ', c, b' ', d, b' ', e, b' ', f, b' ', g, b' ', h, b'\n']
        };
        self.queue.extend(cases.into_iter().map(plain));
    }

    /// Answers the queue, and then `lines`, which must be cases in the judge's format.
    pub fn feed(&mut self, lines: &[u8]) -> Result<()> {
        for mut text in [self.queue.as_flattened(), lines] {
            while !text.is_empty() {
                let answers = self.judge.feed(&mut text, &mut self.buffer);
                let answers = answers.expect("these cases were checked, and are within the count");
                self.out.write_all(answers).map_err(Error::Write)?;
            }
        }
        self.queue.clear();
        Ok(())
    }

    /// Answers and skips as many of the unchecked lines ahead as the judge reads, if it is fast on them.
    pub fn offer(&mut self, source: &mut Source) -> Result<()> {
        let has_count = self.count < u64::MAX;
        let longest = if has_count { LONGEST_FAST_LINE } else { PLAIN_LINE };
        if !(PLAIN_LINE..=longest).contains(&source.line().len()) {
            return Ok(());
        }
        // This also ends any CRLF that the judge was in.
        self.feed(b"\n")?;
        // The judge may stop inside a line, which must then be left whole. So a copy of the judge
        // goes first, and if it does stop there, a fresh copy gets only the lines before.
        let mut lines = source.lines();
        loop {
            let mut judge = self.judge.clone();
            let mut rest = lines;
            let answers = judge.feed(&mut rest, &mut self.buffer).unwrap_or_default();
            let bytes = lines.len() - rest.len();
            lines = whole_lines(&lines[..bytes]);
            if lines.len() < bytes {
                continue;
            }
            let cases = judge.answered() - self.judge.answered();
            let ends = judge.line() - self.judge.line();
            // The judge skips blank cells and splits `7,0`. With no count to show that, each line
            // must be one case and nothing more.
            if has_count || (cases == ends && bytes == PLAIN_LINE * cases as usize) {
                source.skip(bytes, ends);
                self.judge = judge;
                self.out.write_all(answers).map_err(Error::Write)?;
            }
            return Ok(());
        }
    }

    /// Writes out the answer to every case so far.
    pub fn flush(&mut self) -> Result<()> {
        self.feed(&[])?;
        self.out.flush().map_err(Error::Write)
    }
}
