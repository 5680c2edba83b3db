//! The first wrong line of a run, where it plainly gives its case another answer than the right one.

use eight_circles::{Answer, Puzzle};

use crate::input;
use crate::user_solver::{FailedRun, verdict};

pub enum OtherAnswer {
    Words(Answer),
    Board(Puzzle),
}

impl OtherAnswer {
    /// A line with another label is not that, and nor is one that only misspells the right answer.
    pub fn of(failed: &FailedRun) -> Option<Self> {
        let index = failed.suspect();
        let right = failed.batch.puzzles[index].solve();
        let got = verdict::text(&failed.trial.run.output);
        let text = got.lines().nth(index)?.strip_prefix(&format!("Case {}:", index + 1))?.trim();
        let is_said = |answer: &Answer| text.eq_ignore_ascii_case(&answer.to_string());
        if let Some(answer) = [Answer::NoAnswer, Answer::NotUnique].into_iter().find(is_said) {
            return (answer != right).then_some(Self::Words(answer));
        }
        let board = input::puzzle(&[text]).ok()?;
        (board.to_string() != right.to_string()).then_some(Self::Board(board))
    }
}
