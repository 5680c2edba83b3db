//! The grammar, a byte at a time.
//!
//! Nothing is answered until it is settled, so a row with a ninth value gets an error and no
//! answer. The opening line is read as a count and its cases, and reread as one case without a
//! count if it ends after eight values.

use super::error::{Fault, JudgeError};
use crate::Puzzle;
use crate::error::Value;

pub const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Debug)]
pub struct Reader {
    stage: Stage,
    /// The number of cases announced, if any were.
    count: Option<u64>,
    settled: u64,
    line: u64,
    after_cr: bool,
    /// The number whose digits are being read.
    number: Option<u64>,
    /// How many values this line has had.
    values: u64,
    /// The last eight values, a byte each, with the latest on top.
    recent: u64,
    /// A case that is complete but not settled.
    held: Option<Puzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    /// Until the first line with values has ended.
    Opening,
    Cases,
    /// After the line of the last case announced.
    Done,
    /// After Ctrl-Z.
    Ended,
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl Reader {
    pub const fn new() -> Self {
        Self {
            stage: Stage::Opening,
            count: None,
            settled: 0,
            line: 1,
            after_cr: false,
            number: None,
            values: 0,
            recent: 0,
            held: None,
        }
    }

    pub fn settled(&self) -> u64 {
        self.settled
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done | Stage::Ended)
    }

    /// How many lines of one case each may be skipped from here. That excludes the last case.
    #[inline]
    pub fn skippable(&self) -> u64 {
        if self.number.is_none() && self.values == 0 && self.stage == Stage::Cases {
            self.count.unwrap_or(u64::MAX) - self.settled - 1
        } else {
            0
        }
    }

    /// Accounts for lines of one case each that were answered elsewhere. The last ended in LF.
    pub fn skip(&mut self, lines: u64) {
        self.settled += lines;
        self.line += lines;
        self.after_cr = false;
    }

    /// Looks at the next byte and returns the case that it settles, if any.
    ///
    /// A byte that closes several things (a value, a line, the input) stays in `input` until the
    /// last is closed, so one step never has both a case and a fault. A fault changes nothing.
    #[inline]
    pub fn step(&mut self, input: &mut &[u8]) -> Result<Option<Puzzle>, JudgeError> {
        let Some((&byte, rest)) = input.split_first() else { return Ok(None) };
        let line = self.line;
        let at_line = |fault| JudgeError { line, fault };
        let mut case = None;
        match (byte, self.number) {
            _ if self.stage == Stage::Ended => {}
            (b' ' | b'\t' | b',' | b';' | b'\n' | b'\r' | CTRL_Z, Some(value)) => {
                return self.end_value(value).map_err(at_line);
            }
            (b' ' | b'\t' | b',' | b';', None) => {}
            (b'\n', None) if self.after_cr => {}
            (b'\n' | b'\r', None) => case = self.end_line().map_err(at_line)?,
            (CTRL_Z, None) if self.values > 0 => return self.end_line().map_err(at_line),
            (CTRL_Z, None) => self.end_input().map_err(at_line)?,
            _ if self.stage == Stage::Done => {
                return Err(at_line(Fault::AfterLastLine { count: self.settled }));
            }
            (b'0'..=b'9', _) => self.push_digit(byte - b'0').map_err(at_line)?,
            _ => return Err(at_line(Fault::Byte(byte))),
        }
        self.after_cr = byte == b'\r';
        *input = rest;
        Ok(case)
    }

    #[inline]
    fn push_digit(&mut self, digit: u8) -> Result<(), Fault> {
        let tens = self.number.unwrap_or(0).checked_mul(10);
        match tens.and_then(|tens| tens.checked_add(digit.into())) {
            Some(number) => self.number = Some(number),
            None if self.at_count() => return Err(Fault::CountTooLarge),
            None => return Err(self.above_8(None)),
        }
        Ok(())
    }

    #[inline]
    fn end_value(&mut self, value: u64) -> Result<Option<Puzzle>, Fault> {
        if self.at_count() {
            self.count = Some(value);
        } else if self.count == Some(self.complete()) && !self.may_lack_count() {
            return Err(Fault::AfterLastCase { count: self.complete(), values: self.values });
        } else if value > 8 {
            return Err(self.above_8(Some(value)));
        }
        let ends_case = !self.at_count() && self.circle() == 7;
        self.number = None;
        self.values += 1;
        self.recent = self.recent >> 8 | value << 56;
        Ok(if ends_case { self.hold(self.recent_case()) } else { None })
    }

    fn end_line(&mut self) -> Result<Option<Puzzle>, Fault> {
        let values = self.values;
        let lacks = |count| self.complete() < count;
        match (self.stage, self.count) {
            (Stage::Opening, Some(first)) if values == 8 => {
                if first > 8 {
                    return Err(Fault::Above8 { circle: 0, value: Value(Some(first)) });
                }
                self.count = None;
                self.held = self.recent_case();
            }
            (Stage::Opening, Some(count)) if values > 1 && (values < 8 || lacks(count)) => {
                return Err(Fault::OpeningLength { values, count });
            }
            (Stage::Cases, _) if values % 8 != 0 => return Err(Fault::LineLength { values }),
            _ => {}
        }
        let case = self.hold(None);
        if values > 0 {
            self.stage = if self.count == Some(self.settled) { Stage::Done } else { Stage::Cases };
        }
        self.values = 0;
        self.line += 1;
        Ok(case)
    }

    fn end_input(&mut self) -> Result<(), Fault> {
        match (self.stage, self.count) {
            (Stage::Opening, _) => return Err(Fault::NoValues),
            (Stage::Cases, Some(count)) => {
                return Err(Fault::MissingCases { count, found: self.settled });
            }
            _ => self.stage = Stage::Ended,
        }
        Ok(())
    }

    /// Holds `next` in place of the held case, which is thereby settled.
    fn hold(&mut self, next: Option<Puzzle>) -> Option<Puzzle> {
        self.settled = self.complete();
        core::mem::replace(&mut self.held, next)
    }

    fn recent_case(&self) -> Option<Puzzle> {
        Puzzle::new(self.recent.to_le_bytes()).ok()
    }

    fn complete(&self) -> u64 {
        self.settled + u64::from(self.held.is_some())
    }

    fn at_count(&self) -> bool {
        self.stage == Stage::Opening && self.values == 0
    }

    /// Whether the value being read may yet turn out to be on an opening line of exactly eight.
    fn may_lack_count(&self) -> bool {
        self.stage == Stage::Opening && self.values < 8
    }

    /// The circle of the value being read, taking the opening value as a count.
    fn circle(&self) -> u8 {
        ((self.values - u64::from(self.stage == Stage::Opening)) % 8) as u8
    }

    fn above_8(&self, value: Option<u64>) -> Fault {
        let (circle, value) = (self.circle(), Value(value));
        if self.may_lack_count() {
            Fault::OpeningAbove8 { circle, value }
        } else {
            Fault::Above8 { circle, value }
        }
    }
}

#[cfg(test)]
impl Reader {
    /// A reader that has been through `settled` cases, more than a test could feed it.
    pub fn resumed(settled: u64) -> Self {
        Self { stage: Stage::Cases, settled, ..Self::new() }
    }
}
