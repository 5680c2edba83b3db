//! The main job: answer a judge's input, from a file or standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::mem;

use super::solve;
use crate::escape;
use crate::failure::{self, Failure};
use crate::input::{self, Remark, Stop, Streams};
use crate::stdio::{self, Input};

pub fn run(path: Option<&OsStr>, out: &mut impl Write) -> Result<(), Failure> {
    let name = path.map_or_else(|| "<stdin>".into(), escape::file_name);
    let place = |level: &str, remark: Remark| match remark.line {
        Some(line) => format!("{name}:{line}: {level}{}", remark.text),
        None => format!("{name}: {level}{}", remark.text),
    };

    let opened = match path {
        Some(path) => File::open(path).map(Input::from),
        None => stdio::input(),
    };
    let mut source = opened.map_err(|error| match solve::hint(path.as_slice()) {
        Some(hint) => Failure::Input(format!("{name}: {error}; {hint}")),
        None => Failure::Input(format!("{name}: {error}")),
    })?;
    if source.is_terminal {
        failure::say("type the number of cases, then 8 values a line, 0 for an empty circle");
    }

    let mut streams = Streams::new(&mut source.reader, source.never_blocks, out);
    let outcome = input::answer(&mut streams);
    // The process is about to end. Freeing the large buffers first would slow a short run.
    mem::forget(streams);
    out.flush()?;
    let warnings = outcome.map_err(|stop| match stop {
        Stop::Refused(fault) => Failure::Input(place("", fault)),
        Stop::Read(error) => Failure::Input(format!("{name}: {error}")),
        Stop::Write(error) => Failure::Output(error),
    })?;
    for warning in warnings {
        failure::say(&place("warning: ", warning));
    }
    Ok(())
}
