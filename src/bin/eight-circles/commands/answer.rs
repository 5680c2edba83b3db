//! The main job: answer a judge's input, from a file or standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Write};

use super::solve;
use crate::failure::{self, Failure};
use crate::input::session::{self, Remark, Stop};
use crate::{escape, stdio};

pub fn run(path: Option<&OsStr>, out: &mut impl Write) -> Result<(), Failure> {
    let name = path.map_or_else(|| "<stdin>".into(), escape::file_name);
    let place = |remark: Remark| match remark.line {
        Some(line) => format!("{name}:{line}: {}", remark.text),
        None => format!("{name}: {}", remark.text),
    };

    let file =
        path.map_or_else(|| stdio::unbuffered(io::stdin()), File::open).map_err(|error| {
            Failure::Input(match solve::hint(path.as_slice()) {
                Some(hint) => format!("{name}: {error}; {hint}"),
                None => format!("{name}: {error}"),
            })
        })?;
    if file.is_terminal() {
        failure::say("type the number of cases, then 8 values a line, 0 for an empty circle");
    }

    let never_blocks = file.metadata().is_ok_and(|metadata| metadata.is_file());
    let outcome = session::answer(file, never_blocks, out);
    out.flush()?;
    match outcome {
        Ok(warnings) => warnings.into_iter().for_each(|warning| failure::say(&place(warning))),
        Err(Stop::Refused(fault)) => return Err(Failure::Input(place(fault))),
        Err(Stop::Read(error)) => return Err(Failure::Input(format!("{name}: {error}"))),
        Err(Stop::Write(error)) => return Err(error.into()),
    }
    Ok(())
}
