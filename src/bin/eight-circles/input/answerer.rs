//! `Judge`, with its buffer and its output.

use std::io::Write;
use std::mem;

use eight_circles::Judge;

use super::line::Line;
use super::stop::{Remark, Stop};
use super::text::{READ, whole_lines};
use super::words::Value;

/// Holds the answers to one full read.
const ANSWERS: usize = 2 * READ + 8 * 1024;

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

    /// Answers the lines at the front of `lines` that the judge reads as they are, and returns their
    /// length and number. A copy of the judge tries them, so that each is taken whole or not at all.
    pub fn feed_plain_lines(&mut self, mut lines: &[u8]) -> Result<(usize, u64), Stop> {
        loop {
            let (mut judge, mut rest) = (self.judge.clone(), lines);
            let answers = judge.feed(&mut rest, &mut self.answers).unwrap_or_default();
            let len = lines.len() - rest.len();
            lines = whole_lines(&lines[..len]);
            if lines.len() == len {
                self.out.write_all(answers).map_err(Stop::Write)?;
                let before = mem::replace(&mut self.judge, judge);
                return Ok((len, self.judge.line() - before.line()));
            }
        }
    }

    /// Feeds a line's values as plain digits, and its end if that has been reached.
    pub fn feed_values(&mut self, line: &Line, values: Vec<Value<'_>>) -> Result<(), Stop> {
        let mut text = String::with_capacity(32);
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
        text.extend(line.end);
        self.feed(line.number, text.as_bytes())
    }

    /// The warning for a line after the last case. The judge refuses it, and names the count.
    pub fn surplus(&mut self, line: &Line) -> Option<Remark> {
        let error =
            self.judge.feed(&mut line.words.first()?.as_bytes(), &mut self.answers).err()?;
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
