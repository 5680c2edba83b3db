//! `Judge`, with its buffer and its output. It is fast only on many plain lines at once, so cases
//! wait in a queue.

use std::io::Write;
use std::mem;

use eight_circles::Judge;

use super::text::{READ, Taken, whole_lines};
use crate::input::stop::{Remark, Stop};
use crate::input::words::{Case, Digits};

/// Holds the answers to one full read, which are about twice as long as their cases, and the room
/// that the judge's fast path needs at the end.
const ANSWERS: usize = 2 * READ + 8 * 1024;

/// The most cases that wait. Their answers are then enough for one large write.
const LONGEST_QUEUE: usize = 4096;

/// Holds most lines, so that their text seldom has to grow.
const USUAL_LINE: usize = 32;

/// Each digit with the space or line end after it.
type PlainLine = [[u8; 2]; 8];

pub struct Answerer<'a> {
    judge: Judge,
    answers: Box<[u8; ANSWERS]>,
    out: &'a mut dyn Write,
    queue: Vec<PlainLine>,
    /// The line of the input that each case in the queue is from.
    lines: Vec<u64>,
}

impl<'a> Answerer<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        let answers = Box::new([0; ANSWERS]);
        Self { judge: Judge::new(), answers, out, queue: Vec::new(), lines: Vec::new() }
    }

    /// Whether the last case has been answered. Cases in the queue have not been.
    pub fn is_done(&self) -> bool {
        self.judge.is_done()
    }

    /// Adds a case that has a line to itself.
    #[inline]
    pub fn queue(&mut self, line: u64, case: Case) -> Result<(), Stop> {
        let mut plain = case.map(|digit| [digit, b' ']);
        plain[7][1] = b'\n';
        self.queue.push(plain);
        self.lines.push(line);
        if self.queue.len() == LONGEST_QUEUE { self.answer_queue() } else { Ok(()) }
    }

    pub fn answer_queue(&mut self) -> Result<(), Stop> {
        let mut queue = mem::take(&mut self.queue);
        let mut rest = queue.as_flattened().as_flattened();
        while !rest.is_empty() {
            let next_case = queue.len() - rest.len().div_ceil(size_of::<PlainLine>());
            self.feed_once(self.lines[next_case], &mut rest)?;
        }
        queue.clear();
        self.queue = queue;
        self.lines.clear();
        Ok(())
    }

    /// Writes out the answer to every case so far.
    pub fn flush(&mut self) -> Result<(), Stop> {
        self.answer_queue()?;
        self.out.flush().map_err(Stop::Write)
    }

    /// Answers the lines at the front of `lines` that the judge reads as they are.
    pub fn feed_plain_lines(&mut self, mut lines: &[u8]) -> Result<Taken, Stop> {
        self.answer_queue()?;
        // The judge may stop inside a line, at a byte that it refuses or when its buffer is full.
        // That line has to be read again from its start. So a copy of the judge goes first, and if
        // it stops inside a line, a fresh copy tries only the lines before that one.
        loop {
            let mut judge = self.judge.clone();
            let mut rest = lines;
            let answers = judge.feed(&mut rest, &mut self.answers).unwrap_or_default();
            let len = lines.len() - rest.len();
            lines = whole_lines(&lines[..len]);
            if lines.len() == len {
                self.out.write_all(answers).map_err(Stop::Write)?;
                let taken = Taken { bytes: len, lines: judge.line() - self.judge.line() };
                self.judge = judge;
                return Ok(taken);
            }
        }
    }

    /// Feeds values as plain digits, and then the end of their line if it `has_ended`.
    pub fn feed_values(
        &mut self,
        line: u64,
        values: Vec<Digits<'_>>,
        has_ended: bool,
    ) -> Result<(), Stop> {
        let mut text = String::with_capacity(USUAL_LINE);
        for value in values {
            match value {
                Ok(digits) => text.extend([digits, " "]),
                Err(cause) => {
                    // One of the values before it may be an earlier fault.
                    self.feed(line, text.as_bytes())?;
                    return Err(Remark::at(line, cause).into());
                }
            }
        }
        if has_ended {
            text.push('\n');
        }
        self.feed(line, text.as_bytes())
    }

    /// The judge does not see every line, so `line` is given for its faults.
    pub fn feed(&mut self, line: u64, mut text: &[u8]) -> Result<(), Stop> {
        while !text.is_empty() {
            self.feed_once(line, &mut text)?;
        }
        Ok(())
    }

    fn feed_once(&mut self, line: u64, text: &mut &[u8]) -> Result<(), Stop> {
        let answers = self.judge.feed(text, &mut self.answers).map_err(|error| Remark {
            line: error.line().and(Some(line)),
            text: error.to_string(),
        })?;
        self.out.write_all(answers).map_err(Stop::Write)
    }
}
