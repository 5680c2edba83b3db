//! The cases of one run, as the judge's input and the output that it expects.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, Seek, Write};

use eight_circles::Puzzle;

use super::LARGEST_JUDGE_RUN;

#[derive(Clone)]
pub struct Batch {
    pub puzzles: Vec<Puzzle>,
    pub input: String,
    pub expected: String,
}

impl Batch {
    pub fn new(puzzles: impl Into<Vec<Puzzle>>) -> Self {
        let puzzles: Vec<_> = puzzles.into();
        let mut input = format!("{}\n", puzzles.len());
        let mut expected = String::new();
        for (number, puzzle) in (1..).zip(&puzzles) {
            // A `String` takes every write.
            let _ = writeln!(input, "{puzzle}");
            let _ = writeln!(expected, "Case {number}: {}", puzzle.solve());
        }
        Self { puzzles, input, expected }
    }

    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    /// Whether it has more cases than a judge sends.
    pub fn is_large(&self) -> bool {
        self.len() > LARGEST_JUDGE_RUN
    }

    /// The input in a new file, so that a solver which writes to it cannot spoil another run. The
    /// system removes the file once it is closed, however this program ends.
    pub fn save(&self) -> io::Result<File> {
        let mut file = tempfile::tempfile()?;
        file.write_all(self.input.as_bytes())?;
        file.rewind()?;
        Ok(file)
    }
}
