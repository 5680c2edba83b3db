//! `Judge`, with its buffer and its output.

use std::io::Write;

use eight_circles::Judge;

use super::characters::{READ, Taken, whole_lines};
use super::line::Line;
use super::stop::{Remark, Stop};
use super::words::Digits;

/// Holds the answers to one full read, which are about twice as long as their cases, and the room
/// that the judge's fast path needs at the end.
const ANSWERS: usize = 2 * READ + 8 * 1024;

/// Holds most lines, so that their text seldom has to grow.
const USUAL_LINE: usize = 32;

pub struct Answerer<'a> {
    judge: Judge,
    answers: Box<[u8; ANSWERS]>,
    pub out: &'a mut dyn Write,
}

impl<'a> Answerer<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { judge: Judge::new(), answers: Box::new([0; ANSWERS]), out }
    }

    pub fn is_done(&self) -> bool {
        self.judge.is_done()
    }

    /// Answers the lines at the front of `lines` that the judge reads as they are.
    pub fn feed_plain_lines(&mut self, mut lines: &[u8]) -> Result<Taken, Stop> {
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

    /// Feeds a line's values as plain digits, and its end if that has been reached.
    pub fn feed_values(&mut self, line: &Line, values: Vec<Digits<'_>>) -> Result<(), Stop> {
        let mut text = String::with_capacity(USUAL_LINE);
        for value in values {
            match value {
                Ok(digits) => text.extend([digits, " "]),
                Err(cause) => {
                    // One of the values before it may be an earlier fault.
                    self.feed(line.number, text.as_bytes())?;
                    return Err(Remark::at(line.number, cause).into());
                }
            }
        }
        if let Some(end) = line.end {
            text.push(end);
        }
        self.feed(line.number, text.as_bytes())
    }

    /// The warning for a line after the last case. The judge refuses it, and names the count.
    pub fn surplus(&mut self, line: &Line) -> Option<Remark> {
        let mut word = line.words.first()?.as_bytes();
        let error = self.judge.feed(&mut word, &mut self.answers).err()?;
        Some(Remark::at(line.number, format!("{error}, and ignored it")))
    }

    /// The judge does not see every line, so `line` is given for its faults.
    pub fn feed(&mut self, line: u64, mut text: &[u8]) -> Result<(), Stop> {
        while !text.is_empty() {
            let answers = self.judge.feed(&mut text, &mut self.answers).map_err(|error| {
                Remark { line: error.line().and(Some(line)), text: error.to_string() }
            })?;
            self.out.write_all(answers).map_err(Stop::Write)?;
        }
        Ok(())
    }
}
