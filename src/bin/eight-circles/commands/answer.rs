//! The main job: answer a judge's input, from a file or standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::mem;

use eight_circles::Printer;

use super::solve;
use crate::escape;
use crate::failure::{self, Failure};
use crate::input::{self, Error, READ, Source};
use crate::stdio::{self, Input};

/// Holds the answers to one full read of plain lines, which are about twice as long as their cases.
const BUFFER: usize = 2 * READ + 8 * 1024;

pub fn run(path: Option<&OsStr>, out: &mut impl Write) -> Result<(), Failure> {
    let name = path.map_or_else(|| "<stdin>".into(), escape::file_name);
    let opened = match path {
        Some(path) => File::open(path).map(Input::from),
        None => stdio::input(),
    };
    let opened = opened.map_err(|error| match solve::advice(path.as_slice()) {
        Some(advice) => Failure::Input(format!("{name}: {error}; {advice}")),
        None => Failure::Input(format!("{name}: {error}")),
    })?;
    if opened.is_terminal {
        failure::say("type the number of cases, then 8 values a line, 0 for an empty circle");
    }

    let mut source = Source::new(opened.reader, opened.is_terminal);
    let mut printer = Printer::new();
    let mut buffer = Box::new([0; BUFFER]);
    let outcome = input::read(&mut source, &mut |mut puzzles| {
        while !puzzles.is_empty() {
            out.write_all(printer.print(&mut puzzles, &mut buffer))?;
        }
        // The next read may wait for someone who waits for these answers.
        out.flush()
    });
    // The process is about to end. Freeing the large buffers first would slow a short run.
    mem::forget((source, buffer));
    let warnings = outcome.map_err(|error| match error {
        Error::Refused(Some(line), fault) => {
            Failure::Input(format!("{name}:{line}: found {fault}"))
        }
        Error::Refused(None, fault) => Failure::Input(format!("{name}: found {fault}")),
        Error::Read(error) => Failure::Input(format!("{name}: {error}")),
        Error::Sink(error) => Failure::Output(error),
    })?;
    for warning in warnings {
        failure::say(&format!("{name}:{}: warning: skipped {}", warning.line, warning.skipped));
    }
    Ok(())
}
