//! How the program fails, and how anything is said on standard error: in one line, escaped.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::escape;

/// The exit status for a wrong command line, or for no verdict. Any other failure has status 1.
const NO_RESULT: u8 = 2;

#[derive(Debug)]
pub enum Failure {
    Usage(String),
    Input(String),
    /// `check` or `race` could not try the solver or report on it. Status 1 would blame the solver.
    NoVerdict(String),
    Output(io::Error),
}

impl Failure {
    /// The same failure, in a command whose status is a verdict.
    pub fn without_verdict(self) -> Self {
        match self {
            Self::Output(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Self::NoVerdict(cannot_write(&error))
            }
            other => other,
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Usage(message) | Self::NoVerdict(message) => {
                say(&message);
                ExitCode::from(NO_RESULT)
            }
            Self::Input(message) => {
                say(&message);
                ExitCode::FAILURE
            }
            // Whoever read the output has all that they wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Self::Output(error) => {
                say(&cannot_write(&error));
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

fn cannot_write(error: &io::Error) -> String {
    format!("cannot write the output: {error}")
}

pub fn say(message: &str) {
    let line = format!("eight-circles: {}\n", escape::controls(message));
    // If this fails, there is nowhere left to say so.
    let _ = io::stderr().write_all(line.as_bytes());
}
