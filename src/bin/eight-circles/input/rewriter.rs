//! Rewrites the input, a character at a time, as the plain ASCII that `Judge` reads.

use std::io::Write;
use std::mem;

use eight_circles::Judge;

use super::answerer::Answerer;
use super::line::Line;
use super::stop::{Remark, Stop};
use super::title::Title;
use super::words::{self, Value};

pub struct Rewriter<W> {
    pub answerer: Answerer<W>,
    stage: Stage,
    title: Title,
    line: Line,
    /// Why the count may have been meant as a case. It is said if the number of cases is wrong.
    doubt: Option<String>,
}

#[derive(PartialEq)]
enum Stage {
    /// Until the first line of values.
    Title,
    /// That line could be a count or a compact puzzle, like `10000000`. The next one decides.
    Undecided {
        word: String,
        line: u64,
    },
    /// That line is the count, but looks like a damaged compact puzzle. The next one shows whether
    /// the cases are compact.
    Doubtful,
    Cases,
}

impl<W: Write> Rewriter<W> {
    pub fn new(out: W) -> Self {
        let (title, line) = Default::default();
        Self { answerer: Answerer::new(out), stage: Stage::Title, title, line, doubt: None }
    }

    /// Whether a line of cases starts here, which needs no rewriting if the judge accepts it.
    pub fn is_before_cases(&self) -> bool {
        self.stage == Stage::Cases && !self.line.is_started && !self.answerer.is_done()
    }

    pub fn push(&mut self, c: char) -> Result<(), Stop> {
        let (ascii, number) = (words::to_ascii(c), self.answerer.line());
        let is_separator = words::is_separator(ascii);
        let may_start_title = self.stage == Stage::Title && self.line.words.is_empty();
        if matches!(c, '\n' | '\r') {
            self.end_line(c)
        } else if self.title.has(number) || may_start_title && Title::can_start(c) {
            self.line.is_started = true;
            Ok(self.title.push(number, c)?)
        } else if self.answerer.is_done() && !is_separator {
            self.refuse_surplus()
        } else {
            self.line.push(ascii);
            if self.line.has_overlong_word() {
                // It may never end, so the fault is reported now.
                self.end_line('\n')
            } else if self.line.is_long && is_separator {
                self.pass_on("")
            } else {
                Ok(())
            }
        }
    }

    pub fn end(&mut self) -> Result<(), Stop> {
        self.end_line('\n')?;
        match mem::replace(&mut self.stage, Stage::Cases) {
            Stage::Title => self.title.check_for_cases(false)?,
            Stage::Undecided { word, line } => self.decide(word, line, false)?,
            Stage::Doubtful | Stage::Cases => {}
        }
        // What is missing may have been taken for a title.
        let skipped = self.title.skipped().map(|remark| remark.text);
        let outcome = with_hint(self.answerer.feed(Judge::END), self.doubt.as_deref());
        with_hint(outcome, skipped.as_deref())
    }

    /// What was skipped: the title, and what the judge refused after it was done.
    pub fn warnings(&self, surplus: Option<Remark>) -> Vec<Remark> {
        let surplus = surplus.map(|Remark { line, text }| {
            Remark { line, text: text + ", and ignored it" }.with_hint(self.doubt.as_deref())
        });
        self.title.skipped().into_iter().chain(surplus).collect()
    }

    fn end_line(&mut self, end: char) -> Result<(), Stop> {
        if self.title.has(self.answerer.line()) {
            self.title.check_header()?;
        }
        let hint = self.line.hint();
        let outcome = self.pass_on(end.encode_utf8(&mut [0; 4]));
        self.line = Line::default();
        if self.answerer.is_done() { outcome } else { with_hint(outcome, hint) }
    }

    /// Feeds the judge the words that are held, and then `end`.
    fn pass_on(&mut self, end: &str) -> Result<(), Stop> {
        let is_count = !self.line.words.is_empty() && self.next_stage()?;
        let words = mem::take(&mut self.line.words);
        if self.answerer.is_done() && !words.is_empty() {
            return self.refuse_surplus();
        }
        let values = match self.stage {
            Stage::Undecided { .. } => Vec::new(),
            _ if is_count || self.line.is_long => {
                words.iter().map(|word| words::number(word)).collect()
            }
            _ => words::values(&words),
        };
        self.feed(values, end)
    }

    /// Moves on to the next stage, now that a line has values. Returns whether this line is a lone
    /// number that can be the count.
    fn next_stage(&mut self) -> Result<bool, Stop> {
        let (line, words) = (self.answerer.line(), &self.line.words);
        match (mem::replace(&mut self.stage, Stage::Cases), &words[..]) {
            (Stage::Doubtful, [_, _, ..]) => self.doubt = None,
            (Stage::Doubtful | Stage::Cases, _) => {}
            (Stage::Undecided { word, line }, _) => self.decide(word, line, words.len() > 1)?,
            (Stage::Title, [word]) if words::number(word).is_ok() => {
                if words::looks_compact(word) {
                    match words::puzzle(words) {
                        Ok(_) => self.stage = Stage::Undecided { word: word.clone(), line },
                        Err(cause) => {
                            self.stage = Stage::Doubtful;
                            self.doubt(line, &format!("since it is no puzzle ({cause})"));
                        }
                    }
                } else if self.line.has_blank_cells() {
                    self.doubt(line, "so if it is a case, write 0 in its blank cells");
                }
                return Ok(true);
            }
            (Stage::Title, _) if words.len() <= 8 => {
                self.title.check_for_cases(words.len() == 1)?
            }
            (Stage::Title, _) if self.line.may_have_row_number() => {
                self.doubt(line, "with one case, but its first column may be row numbers");
            }
            (Stage::Title, _) => {}
        }
        Ok(false)
    }

    /// Feeds the first line, which was held back.
    fn decide(&mut self, word: String, line: u64, is_count: bool) -> Result<(), Stop> {
        if is_count {
            self.doubt(line, "not as a compact puzzle, because the next line is not compact");
            self.feed(vec![words::number(&word)], "")?;
        } else {
            self.title.check_for_cases(true)?;
            self.feed(words::values(&[word]), "")?;
        }
        self.answerer.add_line_end()
    }

    fn doubt(&mut self, line: u64, why: &str) {
        self.doubt = Some(format!("line {line} was read as the count, {why}"));
    }

    /// The judge sees the values before a fault, since one of them may be an earlier fault.
    fn feed(&mut self, values: Vec<Value<'_>>, end: &str) -> Result<(), Stop> {
        let mut text = String::with_capacity(32);
        for value in values {
            match value {
                Ok(digits) => text.extend([digits, " "]),
                Err(cause) => {
                    self.answerer.feed(text.as_bytes())?;
                    return Err(Remark::at(self.answerer.line(), cause).into());
                }
            }
        }
        // A line that is left out must not join the CR before it and the LF after it.
        if text.is_empty() && self.line.is_started {
            text.push(' ');
        }
        self.answerer.feed((text + end).as_bytes())
    }

    /// A judge that is done refuses any value, with a message that names the count.
    fn refuse_surplus(&mut self) -> Result<(), Stop> {
        self.answerer.feed(b"0")
    }
}

fn with_hint(outcome: Result<(), Stop>, hint: Option<&str>) -> Result<(), Stop> {
    match outcome {
        Err(Stop::Refused(fault)) => Err(fault.with_hint(hint).into()),
        other => other,
    }
}
