//! What a judge would say of a run.

use std::fmt;

use super::process::{End, Run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded,
}

impl Verdict {
    pub fn of(run: &Run, expected: &str) -> Self {
        match run.end {
            End::TooMuchOutput(_) => Self::OutputLimitExceeded,
            End::TooMuchMemory(_) => Self::MemoryLimitExceeded,
            End::OutOfTime => Self::TimeLimitExceeded,
            End::Exited(status) if !status.success() => Self::RuntimeError,
            End::Exited(_) => Self::of_output(&run.output, expected),
        }
    }

    /// Whether the run went on until it was stopped for its time or its memory.
    pub fn is_costly(self) -> bool {
        matches!(self, Self::TimeLimitExceeded | Self::MemoryLimitExceeded)
    }

    fn of_output(output: &[u8], expected: &str) -> Self {
        // This saves making text of a large output that is exactly right.
        if output == expected.as_bytes() {
            return Self::Accepted;
        }
        let got = text(output);
        if got == expected {
            Self::Accepted
        } else if without_space(&got) == without_space(expected) {
            Self::PresentationError
        } else {
            Self::WrongAnswer
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "Accepted",
            Self::WrongAnswer => "Wrong answer",
            Self::PresentationError => "Presentation error",
            Self::RuntimeError => "Runtime error",
            Self::TimeLimitExceeded => "Time limit exceeded",
            Self::MemoryLimitExceeded => "Memory limit exceeded",
            Self::OutputLimitExceeded => "Output limit exceeded",
        })
    }
}

/// A program's output as text, with CRLF as a plain line end.
pub fn text(output: &[u8]) -> String {
    crate::escape::bytes(output).replace("\r\n", "\n")
}

fn without_space(text: &str) -> String {
    text.split_ascii_whitespace().collect()
}
