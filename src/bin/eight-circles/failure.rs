//! How the program fails, and how anything is said on standard error: in one line, escaped.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::escape;

/// The exit status for a command that could not be tried at all. Any other failure has status 1.
const NOT_TRIED: u8 = 2;

#[derive(Debug)]
pub enum Failure {
    Usage(String),
    Input(String),
    /// `check` or `race` could not try the solver, so its status must not look like a verdict.
    NoVerdict(String),
    Output(io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match self {
            Self::Usage(message) | Self::NoVerdict(message) => {
                say(&message);
                ExitCode::from(NOT_TRIED)
            }
            Self::Input(message) => {
                say(&message);
                ExitCode::FAILURE
            }
            // Whoever read the output has all that they wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Self::Output(error) => {
                say(&format!("cannot write the output: {error}"));
                ExitCode::FAILURE
            }
        }
    }
}

/// A bare I/O error is a failed write. A failed read is given its file's name first.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Self {
        Self::Usage(format!("{error}; see --help"))
    }
}

pub fn say(message: &str) {
    let line = format!("eight-circles: {}\n", escape::controls(message));
    // If this fails, there is nowhere left to say so.
    let _ = io::stderr().write_all(line.as_bytes());
}
