//! An input file, with the answers that a search gives for it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;

use crate::contenders::{PROGRAM, output_of};
use crate::{Result, line_by_line, solvers};

#[derive(Clone)]
pub struct Workload {
    pub input: PathBuf,
    pub answers: Rc<Vec<u8>>,
    /// Whether timed runs write to the null device, which spares the kernel a file.
    pub discard: bool,
}

impl Workload {
    /// A shuffled quarter of each kind of puzzle.
    pub fn new(directory: &Path, cases: u32) -> Result<Self> {
        let text =
            output_of(Command::new(PROGRAM).args(["generate", "--count", &cases.to_string()]))?;
        let (input, mut answers) = (directory.join(format!("{cases}.in")), Vec::new());
        line_by_line::answer((&text[..], &mut answers), solvers::strong_dfs::solve)?;
        fs::write(&input, text)?;
        Ok(Self { input, answers: Rc::new(answers), discard: false })
    }

    pub fn with_crlf(&self) -> Result<Self> {
        let input = self.input.with_extension("crlf");
        fs::write(&input, fs::read_to_string(&self.input)?.replace('\n', "\r\n"))?;
        Ok(Self { input, ..self.clone() })
    }
}
