//! Runs text through the judge. Raw bytes go straight in, and a character is decoded only where
//! the judge refuses one, so plain ASCII pays nothing for the other forms.

use std::io::{self, Read, Write};

use eight_circles::{Judge, JudgeError};

use super::decoder::{self, Decoder, Next, ascii_twin};
use super::title::Title;

/// Holds the answers to one full read of clean rows.
const ANSWERS: usize = 2 * decoder::READ + 8 * 1024;

/// Stands in for whatever has no ASCII twin, so that the judge says whether it matters.
const FOREIGN: u8 = 0x80;

/// A warning or a fault.
#[derive(Debug)]
pub struct Remark {
    pub line: Option<u64>,
    pub text: String,
}

#[derive(Debug)]
pub enum Stop {
    Refused(Remark),
    Read(io::Error),
    Write(io::Error),
}

/// Answers `input` on `out` and returns the warnings. Past the last case, it reads on only if
/// `input` never blocks.
pub fn answer(
    input: impl Read,
    never_blocks: bool,
    out: &mut impl Write,
) -> Result<Vec<Remark>, Stop> {
    let (mut decoder, mut title) = (Decoder::new(input), Title::default());
    let (mut judge, mut answers) = (Judge::new(), Box::new([0; ANSWERS]));

    let surplus = loop {
        if title.is_over() {
            // A refused byte stays in the decoder, and is dealt with below.
            decoder.with_raw(|raw| feed(&mut judge, raw, &mut answers, out))?;
        }
        let next = decoder.next();
        let byte = match next {
            Next::Starved if judge.is_done() && !never_blocks => break None,
            Next::End if judge.is_done() => break None,
            Next::Starved => {
                out.flush().map_err(Stop::Write)?;
                decoder.refill().map_err(Stop::Read)?;
                continue;
            }
            Next::End => Judge::END[0],
            Next::Char(c) if title.takes(c, judge.line()).map_err(Stop::Refused)? => b' ',
            Next::Char(c) if ascii_twin(c).is_ascii() => ascii_twin(c) as u8,
            Next::Char(_) | Next::NotText => FOREIGN,
        };
        match feed(&mut judge, &mut &[byte][..], &mut answers, out)? {
            None => {}
            Some(error) if judge.is_done() => break Some(error),
            Some(error) => return Err(Stop::Refused(fault(error, next, &title))),
        }
    };

    let title = title.skipped().map(|(line, text)| (Some(line), text));
    let surplus = surplus.map(|error| (error.line(), format!("{error}, and ignored it")));
    let warnings = title.into_iter().chain(surplus);
    Ok(warnings.map(|(line, text)| Remark { line, text: format!("warning: {text}") }).collect())
}

/// Feeds the judge all of `input`, or up to a byte that it refuses.
fn feed(
    judge: &mut Judge,
    input: &mut &[u8],
    answers: &mut [u8; ANSWERS],
    out: &mut impl Write,
) -> Result<Option<JudgeError>, Stop> {
    while !input.is_empty() {
        match judge.feed(input, answers) {
            Ok(text) => out.write_all(text).map_err(Stop::Write)?,
            Err(error) => return Ok(Some(error)),
        }
    }
    Ok(None)
}

fn fault(error: JudgeError, next: Next, title: &Title) -> Remark {
    let text = match (next, title.skipped()) {
        (Next::NotText, _) => {
            "found bytes that are not UTF-8 or UTF-16, expected text in one of those".into()
        }
        (Next::Char(c), _) if !ascii_twin(c).is_ascii() => {
            let code = u32::from(c);
            format!("found the character '{c}' (U+{code:04X}), expected a digit or a separator")
        }
        // What is missing may have been taken for a title.
        (_, Some((_, skipped))) if error.line().is_none() => format!("{error}; {skipped}"),
        _ => error.to_string(),
    };
    Remark { line: error.line(), text }
}
