//! `solve`: the answer to one puzzle.

mod board;
mod links;
pub mod reason;

use std::ffi::OsStr;
use std::io::{self, Write};

pub use board::BOARD;
use eight_circles::{Answer, Puzzle};

use crate::input;

pub fn run(puzzle: Puzzle, all: bool, explain: bool, out: &mut impl Write) -> io::Result<()> {
    match puzzle.solve() {
        Answer::NotUnique if all => {
            for solution in puzzle.solutions() {
                writeln!(out, "{solution}")?;
            }
        }
        answer => writeln!(out, "{answer}")?,
    }
    if explain {
        writeln!(out)?;
        board::draw(puzzle, out)?;
        writeln!(out)?;
        reason::give(puzzle, out)?;
    }
    Ok(())
}

/// Advice for someone who gave a puzzle in place of a file.
pub fn advice(words: &[impl AsRef<OsStr>]) -> Option<String> {
    let puzzle = input::puzzle(words).ok()?;
    Some(format!("to answer one puzzle, run: eight-circles solve {puzzle}"))
}
