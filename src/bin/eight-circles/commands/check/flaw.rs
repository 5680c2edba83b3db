//! Names what is wrong with a run, where its output leaves no doubt.

use eight_circles::Answer;

use crate::input;
use crate::user_solver::Failed;
use crate::user_solver::batch::Batch;
use crate::user_solver::verdict::{Verdict, without_space};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// It crashed or was stopped.
    End,
    WhiteSpace,
    EndsEarly,
    /// The answer to the case at this index.
    Answer(usize),
    ExtraOutput,
    /// The answers are right, and something else is written around them.
    Form,
    Unknown,
}

impl Flaw {
    /// `got` is the run's output as text.
    pub fn of(Failed { batch, trial, .. }: &Failed, got: &str) -> Self {
        match trial.verdict {
            Verdict::WrongAnswer => Self::of_wrong_output(batch, got, trial.suspect(batch)),
            Verdict::PresentationError => Self::WhiteSpace,
            _ => Self::End,
        }
    }

    fn of_wrong_output(batch: &Batch, got: &str, suspect: usize) -> Self {
        if without_space(&batch.expected).starts_with(&without_space(got)) {
            Self::EndsEarly
        } else if other_answer(batch, got, suspect).is_some() {
            Self::Answer(suspect)
        } else if has_every_line(batch, got) {
            Self::ExtraOutput
        } else if answers(got) == answers(&batch.expected) {
            Self::Form
        } else {
            Self::Unknown
        }
    }
}

/// What follows the label of the case at `index`, on a line where that is another answer than its own.
/// Words that are no answer may be a misspelling of the right one.
pub fn other_answer<'a>(batch: &Batch, got: &'a str, index: usize) -> Option<&'a str> {
    let is_its_label = |label| without_space(label).to_lowercase() == format!("case{}", index + 1);
    let is_other = |text: &str| {
        let is_answer = text.contains(|c: char| c.is_ascii_digit())
            || says(text, Answer::NoAnswer)
            || says(text, Answer::NotUnique);
        is_answer && !says(text, batch.puzzles[index].solve())
    };
    let mut lines = got.lines().filter_map(|line| line.split_once(':'));
    lines.find(|(label, text)| is_its_label(label) && is_other(text)).map(|(_, text)| text)
}

pub fn says_no_answer(batch: &Batch, got: &str, index: usize) -> bool {
    other_answer(batch, got, index).is_some_and(|text| says(text, Answer::NoAnswer))
}

fn says(text: &str, answer: Answer) -> bool {
    bare(text) == bare(&answer.to_string())
}

/// Whether each expected line is there, whole and in its order.
fn has_every_line(batch: &Batch, got: &str) -> bool {
    let mut later_lines = got.lines();
    batch.expected.lines().all(|expected| later_lines.any(|line| line == expected))
}

/// Each line that is not blank, without its label.
fn answers(output: &str) -> Vec<String> {
    let without_label = |line: &str| bare(line.split_once(':').map_or(line, |(_, answer)| answer));
    output.lines().map(without_label).filter(|line| !line.is_empty()).collect()
}

/// An answer without its form: the eight digits of a board, or else its digits and small letters.
fn bare(answer: &str) -> String {
    let answer = input::puzzle(&[answer]).map_or(answer.to_lowercase(), |board| board.to_string());
    answer.replace(|c: char| !c.is_alphanumeric(), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answers_are_called_right_only_if_nothing_is_added_to_them() {
        let batch = Batch::new(["73145800".parse().unwrap()]);
        for (got, flaw) in [
            ("Case 1: 7 3 1 4 5 8 6\n", Flaw::EndsEarly),
            ("Case 1: 0 7 3 1 4 5 8 6 2\n", Flaw::Answer(0)),
            ("Case 1: 7 3 1 4 5 8 6 2 0\n", Flaw::Answer(0)),
            ("debug\nCase 1: Not unique\n", Flaw::Answer(0)),
            ("debug\nCase 1: 7 3 1 4 5 8 6 2\n", Flaw::ExtraOutput),
            ("Case #1: 7 3 1 4 5 8 6 2\n", Flaw::Form),
            ("7 3 1 4 5 8 6 2\n", Flaw::Form),
            ("Case 1: [7, 3, 1, 4, 5, 8, 6, 2]\n", Flaw::Form),
            ("Case 1: ('7', '3', '1', '4', '5', '8', '6', '2')\n", Flaw::Form),
            ("Case 1: 7.0 3.0 1.0 4.0 5.0 8.0 6.0 2.0\n", Flaw::Form),
            ("Case 1: [7, 3, 1, 4, 5, 8, 2, 6]\n", Flaw::Answer(0)),
            ("Case 1: No Answer.\n", Flaw::Answer(0)),
            ("Case 1: No solution\n", Flaw::Unknown),
            ("Case #1: 0 7 3 1 4 5 8 6 2\n", Flaw::Unknown),
            ("7 3 1 4 5 8 6 2\nCase #1: No answer\n", Flaw::Unknown),
        ] {
            assert_eq!(Flaw::of_wrong_output(&batch, got, 0), flaw, "{got}");
        }
    }
}
