//! `Judge`, with its buffer and its output.

use std::io::Write;

use eight_circles::Judge;

use super::decoder::{READ, whole_lines};
use super::stop::{Remark, Stop};

/// Holds the answers to one full read.
const ANSWERS: usize = 2 * READ + 8 * 1024;

pub struct Answerer<W> {
    judge: Judge,
    answers: Box<[u8; ANSWERS]>,
    out: W,
    /// Line ends that the judge was fed, but that the input does not have.
    added_lines: u64,
}

impl<W: Write> Answerer<W> {
    pub fn new(out: W) -> Self {
        Self { judge: Judge::new(), answers: Box::new([0; ANSWERS]), out, added_lines: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.judge.is_done()
    }

    /// The number of the input's line that is being read.
    pub fn line(&self) -> u64 {
        self.judge.line() - self.added_lines
    }

    pub fn feed(&mut self, mut text: &[u8]) -> Result<(), Stop> {
        while !text.is_empty() {
            let answers =
                self.judge.feed(&mut text, &mut self.answers).map_err(|error| Remark {
                    line: error.line().map(|line| line - self.added_lines),
                    text: error.to_string(),
                })?;
            self.out.write_all(answers).map_err(Stop::Write)?;
        }
        Ok(())
    }

    /// Ends a line that was held back after its own line end had been fed.
    pub fn add_line_end(&mut self) -> Result<(), Stop> {
        self.feed(b"\n")?;
        self.added_lines += 1;
        Ok(())
    }

    /// Answers the lines at the front of `lines` that the judge reads as they are, and returns their
    /// length. A copy of the judge tries them, so that a line is taken either whole or not at all.
    pub fn feed_plain_lines(&mut self, mut lines: &[u8]) -> Result<usize, Stop> {
        loop {
            let (mut judge, mut rest) = (self.judge.clone(), lines);
            let answers = judge.feed(&mut rest, &mut self.answers).unwrap_or_default();
            let taken = lines.len() - rest.len();
            lines = whole_lines(&lines[..taken]);
            if lines.len() == taken {
                self.out.write_all(answers).map_err(Stop::Write)?;
                self.judge = judge;
                return Ok(taken);
            }
        }
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        self.out.flush().map_err(Stop::Write)
    }
}
