//! A solver behind ordinary line-by-line parsing and formatted printing.

use std::io::{BufRead, Write};
use std::str;

use crate::Result;
use crate::common::solvers::Solver;
use crate::common::solvers::board::Outcome;

pub fn name(solver: &str) -> String {
    format!("{solver}, line by line")
}

pub fn answer(mut input: impl BufRead, mut out: impl Write, solver: &dyn Solver) -> Result<()> {
    let mut line = String::new();
    input.read_line(&mut line)?;
    for number in 1..=line.trim().parse::<u64>()? {
        line.clear();
        input.read_line(&mut line)?;
        let mut board = [0; 8];
        for (value, word) in board.iter_mut().zip(line.split_ascii_whitespace()) {
            *value = word.parse()?;
        }
        match solver.solve(board) {
            Outcome::NoAnswer => writeln!(out, "Case {number}: No answer")?,
            Outcome::NotUnique => writeln!(out, "Case {number}: Not unique")?,
            Outcome::Unique(digits) => {
                let mut text = [b' '; 15];
                for (slot, digit) in text.iter_mut().step_by(2).zip(digits) {
                    *slot = b'0' + digit;
                }
                writeln!(out, "Case {number}: {}", str::from_utf8(&text)?)?;
            }
        }
    }
    Ok(out.flush()?)
}
