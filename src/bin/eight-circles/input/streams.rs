//! Lines of words in, and their answers out. The two streams share a type because they take turns:
//! before a read that may wait, the answers so far are written.

use std::io::{Read, Write};
use std::mem;

use super::answerer::Answerer;
use super::characters::{Characters, is_line_end};
use super::line::{LONG, Line};
use super::stop::Stop;
use super::words;

const CTRL_Z: char = '\x1a';

pub struct Streams<'a> {
    pub input: Characters<'a>,
    pub answerer: Answerer<'a>,
    never_blocks: bool,
    /// The blank cells before the first word of the line.
    pub indent: usize,
}

impl<'a> Streams<'a> {
    pub fn new(input: &'a mut dyn Read, never_blocks: bool, out: &'a mut dyn Write) -> Self {
        Self {
            input: Characters::new(input),
            answerer: Answerer::new(out),
            never_blocks,
            indent: 0,
        }
    }

    /// Answers a line that [`Self::line`] gave, and reads the rest of it if it is long.
    pub fn answer(&mut self, mut line: Line) -> Result<(), Stop> {
        let outcome = self.answerer.feed_values(&line, words::values(&line.words));
        outcome.map_err(|stop| stop.with_hint(line.hint()))?;
        while line.end.is_none() {
            line.words.clear();
            self.read_words(&mut line, 1)?;
            self.answerer.feed_values(&line, words::numbers(&line.words))?;
        }
        Ok(())
    }

    /// The next line that has a word, up to [`LONG`] words.
    pub fn line(&mut self) -> Result<Option<Line>, Stop> {
        if self.start_of_line()?.is_none() {
            return Ok(None);
        }
        let indent = mem::take(&mut self.indent);
        let mut line = Line {
            number: self.input.line,
            words: Vec::with_capacity(LONG),
            end: None,
            cell_ends: indent,
            indent,
        };
        self.read_words(&mut line, LONG)?;
        Ok(Some(line))
    }

    /// Moves to the first word of the next line that has one, and shows its first character.
    pub fn start_of_line(&mut self) -> Result<Option<char>, Stop> {
        while let Some(c) = self.next_if(|c| is_line_end(c) || words::is_separator(c))? {
            if is_line_end(c) {
                self.indent = 0;
            } else if words::ends_cell(c) {
                self.indent += 1;
            }
        }
        self.peek()
    }

    /// Reads on until the line ends or has `most` words.
    pub fn read_words(&mut self, line: &mut Line, most: usize) -> Result<(), Stop> {
        let mut word = String::new();
        while line.end.is_none() && line.words.len() < most {
            let c = self.next_if(|_| true)?.unwrap_or('\n');
            if is_line_end(c) {
                line.end = Some(c);
            } else if !words::is_separator(c) {
                words::push(&mut word, c);
                if !words::is_too_long(&word) {
                    continue;
                }
                // The word may never end, and is refused however it goes on.
                line.end = Some('\n');
            } else if words::ends_cell(c) {
                line.cell_ends += 1;
            }
            if !word.is_empty() {
                line.words.push(mem::take(&mut word));
            }
        }
        Ok(())
    }

    /// Takes the next character, if it is wanted.
    pub fn next_if(&mut self, is_wanted: impl Fn(char) -> bool) -> Result<Option<char>, Stop> {
        match self.peek()? {
            Some(c) if is_wanted(c) => {
                self.input.skip(c);
                Ok(Some(c))
            }
            _ => Ok(None),
        }
    }

    /// The next character, unless the input has ended. Only this waits, so it writes the answers first.
    fn peek(&mut self) -> Result<Option<char>, Stop> {
        while self.input.is_used_up() && (self.never_blocks || !self.answerer.is_done()) {
            self.answerer.out.flush().map_err(Stop::Write)?;
            self.input.read().map_err(Stop::Read)?;
        }
        match self.input.peek() {
            Some(CTRL_Z) => Ok(None),
            next => Ok(next),
        }
    }
}
