//! Names what is wrong with a run, where its output leaves no doubt.

use crate::user_solver::batch::Batch;
use crate::user_solver::narrow::Failed;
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
    Label,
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
            Self::Label
        } else {
            Self::Unknown
        }
    }
}

/// What follows the label of the case at `index`, on a line where that is not its answer.
pub fn other_answer<'a>(batch: &Batch, got: &'a str, index: usize) -> Option<&'a str> {
    let right_label = format!("case{}", index + 1);
    let right_answer = plain(&batch.puzzles[index].solve().to_string());
    let mut lines = got.lines().filter_map(|line| line.split_once(':'));
    let (_, answer) = lines
        .find(|(label, answer)| plain(label) == right_label && plain(answer) != right_answer)?;
    Some(answer)
}

/// Whether each expected line is there, whole and in its order.
fn has_every_line(batch: &Batch, got: &str) -> bool {
    let mut later_lines = got.lines();
    batch.expected.lines().all(|expected| later_lines.any(|line| line == expected))
}

/// Each line that is not blank, without its label.
fn answers(output: &str) -> Vec<String> {
    let lines = output.lines().map(plain).filter(|line| !line.is_empty());
    let without_label = |line: String| match line.split_once(':') {
        Some((_, answer)) => answer.into(),
        None => line,
    };
    lines.map(without_label).collect()
}

fn plain(text: &str) -> String {
    without_space(text).to_lowercase()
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
            ("Case #1: 7 3 1 4 5 8 6 2\n", Flaw::Label),
            ("7 3 1 4 5 8 6 2\n", Flaw::Label),
            ("Case #1: 0 7 3 1 4 5 8 6 2\n", Flaw::Unknown),
            ("7 3 1 4 5 8 6 2\nCase #1: No answer\n", Flaw::Unknown),
        ] {
            assert_eq!(Flaw::of_wrong_output(&batch, got, 0), flaw, "{got}");
        }
    }
}
