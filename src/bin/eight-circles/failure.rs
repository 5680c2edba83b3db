//! How a run fails, and how anything is said on standard error: in one line, escaped.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    Usage(String),
    Input(String),
    Output(io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Usage(message) => (2, message),
            Self::Input(message) => (1, message),
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (1, format!("cannot write the output: {error}")),
        };
        say(&message);
        ExitCode::from(status)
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
    let mut line = String::from("eight-circles: ");
    for c in message.chars() {
        if c.is_ascii_graphic() || c.is_alphanumeric() {
            line.push(c);
        } else {
            line.extend(c.escape_debug());
        }
    }
    line.push('\n');
    // If this fails, there is nowhere left to say so.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// A file's name, with any bytes that are not UTF-8 in hexadecimal.
pub fn file_name(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}
