//! The cases of one run, as the judge's input and the output that it expects.

use std::fs::File;
use std::io::{self, Seek, Write};

use eight_circles::Puzzle;

use crate::failure::Failure;

pub struct Batch<'a> {
    pub puzzles: &'a [Puzzle],
    pub expected: String,
    /// It has no name, so it is gone however this program ends.
    file: File,
}

impl<'a> Batch<'a> {
    pub fn new(puzzles: &'a [Puzzle]) -> Result<Self, Failure> {
        let saved = tempfile::tempfile()
            .and_then(|mut file| file.write_all(input(puzzles).as_bytes()).map(|()| file));
        let file = saved
            .map_err(|error| Failure::Input(format!("cannot write a temporary file: {error}")))?;
        Ok(Self { puzzles, expected: expected(puzzles), file })
    }

    /// The input, from its start.
    pub fn open(&self) -> io::Result<File> {
        let mut file = self.file.try_clone()?;
        file.rewind()?;
        Ok(file)
    }
}

pub fn input(puzzles: &[Puzzle]) -> String {
    let lines = puzzles.iter().map(|puzzle| format!("{puzzle}\n"));
    lines.fold(format!("{}\n", puzzles.len()), |text, line| text + &line)
}

pub fn expected(puzzles: &[Puzzle]) -> String {
    (1..).zip(puzzles).map(|(n, puzzle)| format!("Case {n}: {}\n", puzzle.solve())).collect()
}
