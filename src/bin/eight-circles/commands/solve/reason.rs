//! Says why a puzzle has its answer. Each reason is a further query of the rules or the table.

use std::fmt;
use std::io::{self, Write};

use eight_circles::{Answer, Puzzle, Solution};

use super::links;
use crate::kinds::is_conflicting;
use crate::letter::letter;

#[derive(Clone, Copy)]
struct Given {
    circle: usize,
    digit: u8,
}

pub fn give(puzzle: Puzzle, out: &mut impl Write) -> io::Result<()> {
    match puzzle.solve() {
        Answer::Unique(_) => unique(&givens(puzzle), out),
        Answer::NotUnique => ambiguous(puzzle, out),
        Answer::NoAnswer if is_conflicting(&puzzle) => conflicting(puzzle, out),
        Answer::NoAnswer => impossible(puzzle, out),
    }
}

fn conflicting(puzzle: Puzzle, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "The givens break the rules:")?;
    for conflict in puzzle.conflicts() {
        writeln!(out, "  {conflict}")?;
    }
    Ok(())
}

fn unique(givens: &[Given], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Of the empty board's solutions, just one keeps every given:")?;
    what_each_lacks(givens, out)
}

fn what_each_lacks(givens: &[Given], out: &mut impl Write) -> io::Result<()> {
    for solution in Puzzle::default().solutions() {
        match givens.iter().find(|given| !given.kept_by(solution)) {
            Some(given) => writeln!(out, "  {solution} lacks {given}")?,
            None => writeln!(out, "  {solution} keeps them")?,
        }
    }
    Ok(())
}

fn ambiguous(puzzle: Puzzle, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{} solutions remain:", puzzle.solutions().count())?;
    for solution in puzzle.solutions() {
        writeln!(out, "  {solution}")?;
    }

    let shared =
        list(givens(puzzle.hint().unwrap_or_default())).unwrap_or_else(|| "no circle".into());
    writeln!(out, "They agree on {shared}.")?;

    for solution in puzzle.solutions() {
        let keepers = |given: &Given| puzzle.solutions().filter(|&s| given.kept_by(s)).count();
        if let Some(given) = givens(solution.into()).into_iter().find(|given| keepers(given) == 1) {
            return writeln!(out, "One more given, {given}, would leave only {solution}.");
        }
    }
    Ok(())
}

fn impossible(puzzle: Puzzle, out: &mut impl Write) -> io::Result<()> {
    let culprits = givens(puzzle.culprits().unwrap_or_default());
    let listed = list(&culprits).unwrap_or_default();
    writeln!(out, "The givens break no rule, but no solution has {listed}.")?;
    match culprits[..] {
        [Given { circle, .. }] => writeln!(out, "{}", links::explain(circle)),
        _ => what_each_lacks(&culprits, out),
    }
}

/// "a", "a and b", "a, b and c"; `None` without items.
fn list(items: impl IntoIterator<Item: ToString>) -> Option<String> {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop()?;
    Some(if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) })
}

fn givens(puzzle: Puzzle) -> Vec<Given> {
    let circles = puzzle.to_array().into_iter().enumerate();
    circles
        .filter(|&(_, digit)| digit != 0)
        .map(|(circle, digit)| Given { circle, digit })
        .collect()
}

impl Given {
    fn kept_by(self, solution: Solution) -> bool {
        solution.to_array()[self.circle] == self.digit
    }
}

impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", letter(self.circle), self.digit)
    }
}
