//! The main job: answer a judge's input, from a file or standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::mem;

use super::solve;
use crate::escape;
use crate::failure::{self, Failure};
use crate::input::{self, Answers, Error, Source};
use crate::stdio::{self, Input};

pub fn run(path: Option<&OsStr>, out: &mut impl Write) -> Result<(), Failure> {
    let name = path.map_or_else(|| "<stdin>".into(), escape::file_name);
    let opened = match path {
        Some(path) => File::open(path).map(Input::from),
        None => stdio::input(),
    };
    let opened = opened.map_err(|error| match solve::hint(path.as_slice()) {
        Some(hint) => Failure::Input(format!("{name}: {error}; {hint}")),
        None => Failure::Input(format!("{name}: {error}")),
    })?;
    if opened.is_terminal {
        failure::say("type the number of cases, then 8 values a line, 0 for an empty circle");
    }

    let mut source = Source::new(opened.reader, opened.is_terminal);
    let mut answers = Answers::new(out);
    let outcome = input::answer(&mut source, &mut answers);
    // The process is about to end. Freeing the large buffers first would slow a short run.
    mem::forget((source, answers));
    let warnings = outcome.map_err(|error| match error {
        Error::Refused(Some(line), fault) => {
            Failure::Input(format!("{name}:{line}: found {fault}"))
        }
        Error::Refused(None, fault) => Failure::Input(format!("{name}: found {fault}")),
        Error::Read(error) => Failure::Input(format!("{name}: {error}")),
        Error::Write(error) => Failure::Output(error),
    })?;
    for warning in warnings {
        failure::say(&format!("{name}:{}: warning: skipped {}", warning.line, warning.skipped));
    }
    Ok(())
}
