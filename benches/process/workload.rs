//! An input file, with the answers that a search gives for it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::program::{PROGRAM, output_of};
use crate::common::solvers::strong_dfs;
use crate::{Result, line_by_line};

pub struct Workload {
    pub input: PathBuf,
    pub answers: Vec<u8>,
}

impl Workload {
    /// A shuffled quarter of each kind of puzzle.
    pub fn new(directory: &Path, cases: u32) -> Result<Self> {
        let text =
            output_of(Command::new(PROGRAM).args(["generate", "--count", &cases.to_string()]))?;
        let mut answers = Vec::new();
        line_by_line::answer(&text[..], &mut answers, &strong_dfs::solve)?;
        let input = directory.join(format!("{cases}.in"));
        fs::write(&input, text)?;
        Ok(Self { input, answers })
    }
}
