//! A board that the solver printed as an answer, and that is no solution of its puzzle.

use std::io::{self, Write};

use eight_circles::Puzzle;

use super::other_answer::OtherAnswer;
use super::runner::{Interruption, Runner};
use super::{cases, judge_runs};
use crate::kinds::is_conflicting;
use crate::letter::letter;
use crate::user_solver::batch::Batch;
use crate::user_solver::{FailedRun, LARGEST_JUDGE_RUN};

pub struct BadBoard {
    puzzle: Puzzle,
    board: Puzzle,
    faults: Vec<String>,
}

impl BadBoard {
    /// The first wrong answer of a run, if it is such a board.
    pub fn printed(failed: &FailedRun) -> Option<Self> {
        let OtherAnswer::Board(board) = OtherAnswer::of(failed)? else { return None };
        let puzzle = failed.suspect_puzzle();
        let faults = faults(puzzle, board);
        if faults.is_empty() { None } else { Some(Self { puzzle, board, faults }) }
    }

    /// A solver that forgets a link mostly answers `Not unique`, which shows no board. So it is given
    /// puzzles that leave it just one: with a conflict only if the one that it `failed` has one.
    pub fn provoke(failed: Puzzle, runner: &mut Runner<'_>) -> Result<Option<Self>, Interruption> {
        let boards = cases::full_boards_with_one_conflict();
        let puzzles = judge_runs::exposing_links(&boards, is_conflicting(&failed));
        for batch in puzzles.chunks(LARGEST_JUDGE_RUN).map(Batch::new) {
            let trial = runner.run(&batch)?;
            if !trial.is_accepted() {
                return Ok(Self::printed(&FailedRun { batch, trial }));
            }
        }
        Ok(None)
    }

    pub fn explain(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "\nFor the puzzle {}, it printed the board {}:", self.puzzle, self.board)?;
        for fault in &self.faults {
            writeln!(out, "  {fault}")?;
        }
        Ok(())
    }
}

fn faults(puzzle: Puzzle, board: Puzzle) -> Vec<String> {
    let mut faults = Vec::new();
    for (circle, (given, digit)) in puzzle.to_array().into_iter().zip(board.to_array()).enumerate()
    {
        if given != 0 && digit != given {
            faults.push(format!("it lacks {} = {given}", letter(circle)));
        } else if digit == 0 {
            faults.push(format!("{} is empty", letter(circle)));
        }
    }
    faults.extend(board.conflicts().map(|conflict| conflict.to_string()));
    faults
}
