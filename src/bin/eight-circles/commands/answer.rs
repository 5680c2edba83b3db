//! The main job: answer a judge's input, from a file or standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;

use super::solve;
use crate::escape;
use crate::failure::{self, Failure};
use crate::input::{self, Remark, Stop};
use crate::stdio::{self, Input};

pub fn run(path: Option<&OsStr>, out: &mut impl Write) -> Result<(), Failure> {
    let name = path.map_or_else(|| "<stdin>".into(), escape::file_name);
    let place = |level: &str, remark: Remark| match remark.line {
        Some(line) => format!("{name}:{line}: {level}{}", remark.text),
        None => format!("{name}: {level}{}", remark.text),
    };

    let open = |path| File::open(path).map(Input::from);
    let mut source = path.map_or_else(stdio::input, open).map_err(|error| {
        Failure::Input(match solve::hint(path.as_slice()) {
            Some(hint) => format!("{name}: {error}; {hint}"),
            None => format!("{name}: {error}"),
        })
    })?;
    if source.is_terminal {
        failure::say("type the number of cases, then 8 values a line, 0 for an empty circle");
    }

    let outcome = input::answer(&mut source.reader, source.never_blocks, out);
    out.flush()?;
    match outcome {
        Ok(warnings) => warnings.into_iter().for_each(|one| failure::say(&place("warning: ", one))),
        Err(Stop::Refused(fault)) => return Err(Failure::Input(place("", fault))),
        Err(Stop::Read(error)) => return Err(Failure::Input(format!("{name}: {error}"))),
        Err(Stop::Write(error)) => return Err(error.into()),
    }
    Ok(())
}
