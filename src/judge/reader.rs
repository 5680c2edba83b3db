//! The grammar, a byte at a time.
//!
//! The first value is taken for the count. Only the end of its line shows whether that was right:
//!
//! | first line          | values after the first | the line holds         | next stage  |
//! | ------------------- | ---------------------- | ---------------------- | ----------- |
//! | `2`                 | 0                      | the count              | `Counted`   |
//! | `7 3 1 4 5 8 0 0`   | 7                      | one case, and no count | `Uncounted` |
//! | `1 7 3 1 4 5 8 0 0` | 8 for each case        | the count and all      | `Done`      |
//!
//! A case is held back until it is settled, so a line with a ninth value gets an error and no answer.

use super::error::ErrorKind;
use crate::error::Value;
use crate::puzzle::Puzzle;

pub const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Debug)]
pub struct Reader {
    stage: Stage,
    after_cr: bool,
    line: u64,
    /// How many cases were announced. Without a count it is more than any input holds.
    count: u64,
    /// How many cases are complete.
    cases: u64,
    /// How many values this line has had, apart from the count.
    values: u64,
    /// The number whose digits are being read.
    number: Option<u64>,
    /// The last eight numbers, a byte each, with the latest on top.
    recent: u64,
    /// A case that is complete but not settled.
    held: Option<Puzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    /// Until the first value has ended.
    Start,
    /// On the rest of its line.
    FirstLine,
    Counted,
    Uncounted,
    /// After the line of the last case announced.
    Done,
    /// After Ctrl-Z.
    Ended,
}

/// The case that a step settles, if any.
type Step = Result<Option<Puzzle>, ErrorKind>;

#[inline]
pub fn is_judge_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}

impl Reader {
    pub const fn new() -> Self {
        Self {
            stage: Stage::Start,
            after_cr: false,
            line: 1,
            count: 0,
            cases: 0,
            values: 0,
            number: None,
            recent: 0,
            held: None,
        }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    #[inline]
    pub fn settled(&self) -> u64 {
        self.cases - u64::from(self.held.is_some())
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done | Stage::Ended)
    }

    /// How many lines of one case each may be skipped from here. That excludes the last case.
    #[inline]
    pub fn skippable(&self) -> u64 {
        let is_among_cases = matches!(self.stage, Stage::Counted | Stage::Uncounted);
        let is_between_lines = self.values == 0 && self.number.is_none();
        if is_among_cases && is_between_lines { self.count - self.cases - 1 } else { 0 }
    }

    /// Accounts for lines of one case each that were answered elsewhere. The last ended in LF.
    pub fn skip(&mut self, lines: u64) {
        self.cases += lines;
        self.line += lines;
        self.after_cr = false;
    }

    /// Looks at the next byte.
    ///
    /// A byte that ends several things (a value, a line, the input) stays in `input` until it has
    /// ended the last, so one step never has both a case and a fault. A fault changes nothing.
    #[inline]
    pub fn step(&mut self, input: &mut &[u8]) -> Step {
        let Some((&byte, rest)) = input.split_first() else { return Ok(None) };
        let mut case = None;
        match byte {
            _ if self.stage == Stage::Ended => {}
            _ if is_judge_separator(byte) || matches!(byte, b'\n' | b'\r' | CTRL_Z) => {
                if let Some(number) = self.number {
                    return self.end_value(number);
                }
                let is_in_line = self.stage == Stage::FirstLine || self.values > 0;
                match byte {
                    b'\n' if self.after_cr => {}
                    b'\n' | b'\r' => case = self.end_line()?,
                    CTRL_Z if is_in_line => return self.end_line(),
                    CTRL_Z => self.end_input()?,
                    _ => {}
                }
            }
            _ if self.stage == Stage::Done => {
                return Err(ErrorKind::AfterLastLine { count: self.count });
            }
            b'0'..=b'9' => self.push_digit(byte - b'0')?,
            _ => return Err(ErrorKind::Byte(byte)),
        }
        self.after_cr = byte == b'\r';
        *input = rest;
        Ok(case)
    }

    #[inline]
    fn push_digit(&mut self, digit: u8) -> Result<(), ErrorKind> {
        let tens = self.number.unwrap_or(0).checked_mul(10);
        match tens.and_then(|tens| tens.checked_add(digit.into())) {
            Some(number) => self.number = Some(number),
            None if self.stage == Stage::Start => return Err(ErrorKind::CountTooLarge),
            None => return Err(self.above_8(None)),
        }
        Ok(())
    }

    #[inline]
    fn end_value(&mut self, value: u64) -> Step {
        if self.stage == Stage::Start {
            self.stage = Stage::FirstLine;
            self.count = value;
        } else if self.cases == self.count && !self.may_lack_count() {
            return Err(ErrorKind::AfterLastCase { count: self.count, values: self.numbers() });
        } else if value > 8 {
            return Err(self.above_8(Some(value)));
        } else {
            self.values += 1;
        }
        self.number = None;
        self.recent = (self.recent >> 8) | (value << 56);
        if self.values > 0 && self.values % 8 == 0 {
            return Ok(self.end_case());
        }
        Ok(None)
    }

    /// Holds the last eight numbers as a case, which settles the one that was held before.
    fn end_case(&mut self) -> Option<Puzzle> {
        self.cases += 1;
        core::mem::replace(&mut self.held, Puzzle::new(self.recent.to_le_bytes()).ok())
    }

    fn end_line(&mut self) -> Step {
        let count = self.count;
        let has_part_of_case = self.values % 8 != 0;
        let has_only_some_cases = self.values > 0 && self.cases < count;
        match self.stage {
            Stage::FirstLine if self.values == 7 => {
                if count > 8 {
                    return Err(ErrorKind::Above8 { circle: 0, value: Value(Some(count)) });
                }
                self.stage = Stage::Uncounted;
                self.count = u64::MAX;
                self.end_case();
            }
            Stage::FirstLine if has_part_of_case || has_only_some_cases => {
                return Err(ErrorKind::FirstLineLength { values: self.numbers(), count });
            }
            _ if has_part_of_case => return Err(ErrorKind::LineLength { values: self.values }),
            Stage::FirstLine | Stage::Counted => {
                self.stage = if self.cases == count { Stage::Done } else { Stage::Counted };
            }
            _ => {}
        }
        self.values = 0;
        self.line += 1;
        Ok(self.held.take())
    }

    fn end_input(&mut self) -> Result<(), ErrorKind> {
        match self.stage {
            Stage::Start => return Err(ErrorKind::NoValues),
            Stage::Counted => {
                return Err(ErrorKind::MissingCases { count: self.count, found: self.cases });
            }
            _ => self.stage = Stage::Ended,
        }
        Ok(())
    }

    /// Whether the value being read may yet turn out to be on a first line of exactly eight.
    fn may_lack_count(&self) -> bool {
        self.stage == Stage::FirstLine && self.values < 7
    }

    /// How many numbers this line has had, with the count.
    fn numbers(&self) -> u64 {
        if self.stage == Stage::FirstLine { self.values + 1 } else { self.values }
    }

    fn above_8(&self, value: Option<u64>) -> ErrorKind {
        let circle = (self.values % 8) as u8;
        let value = Value(value);
        if self.may_lack_count() {
            ErrorKind::FirstLineAbove8 { circle, value }
        } else {
            ErrorKind::Above8 { circle, value }
        }
    }
}

#[cfg(test)]
impl Reader {
    /// A reader that has been through more cases than a test could feed it.
    pub fn resumed(cases: u64) -> Self {
        Self { stage: Stage::Uncounted, count: u64::MAX, cases, ..Self::new() }
    }
}
