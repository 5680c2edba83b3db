//! Says why a puzzle has its answer. Each reason is a further query of the rules or the table.

use std::fmt;
use std::io::{self, Write};

use eight_circles::{Answer, Puzzle, Solution};

use super::{agreed, letter, links};
use crate::kinds::is_conflicting;

#[derive(Clone, Copy)]
struct Given {
    circle: usize,
    digit: u8,
}

pub fn give(puzzle: Puzzle, out: &mut impl Write) -> io::Result<()> {
    let givens = circles(puzzle.to_array()).filter(|given| given.digit != 0).collect::<Vec<_>>();
    match puzzle.solve() {
        Answer::Unique(_) => unique(&givens, out),
        Answer::NotUnique => ambiguous(puzzle, out),
        Answer::NoAnswer if is_conflicting(&puzzle) => conflicting(puzzle, out),
        Answer::NoAnswer => impossible(&givens, out),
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

    let shared = (0..8).filter_map(|circle| Some(Given { circle, digit: agreed(puzzle, circle)? }));
    let shared = list(shared).unwrap_or_else(|| "no circle".into());
    writeln!(out, "They agree on {shared}.")?;

    for solution in puzzle.solutions() {
        let keepers = |given: &Given| puzzle.solutions().filter(|&s| given.kept_by(s)).count();
        if let Some(given) = circles(solution.to_array()).find(|given| keepers(given) == 1) {
            return writeln!(out, "One more given, {given}, would leave only {solution}.");
        }
    }
    Ok(())
}

fn impossible(givens: &[Given], out: &mut impl Write) -> io::Result<()> {
    let unsolvable = subsets(givens).into_iter().filter(|subset| !has_solution(subset));
    let smallest = unsolvable.min_by_key(Vec::len).unwrap_or_default();

    let culprits = list(&smallest).unwrap_or_default();
    writeln!(out, "The givens break no rule, but no solution has {culprits}.")?;
    match smallest[..] {
        [Given { circle, .. }] => writeln!(out, "{}", links::explain(circle)),
        _ => what_each_lacks(&smallest, out),
    }
}

/// Every choice of one or more of the givens.
fn subsets(givens: &[Given]) -> Vec<Vec<Given>> {
    let subset = |bits: u32| {
        let indexes = (0..givens.len()).filter(|index| (bits >> index) & 1 == 1);
        indexes.map(|index| givens[index]).collect()
    };
    (1..1 << givens.len()).map(subset).collect()
}

fn has_solution(givens: &[Given]) -> bool {
    let keeps_all = |solution| givens.iter().all(|given| given.kept_by(solution));
    Puzzle::default().solutions().any(keeps_all)
}

/// "a", "a and b", "a, b and c"; `None` without items.
fn list(items: impl IntoIterator<Item: ToString>) -> Option<String> {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop()?;
    Some(if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) })
}

fn circles(values: [u8; 8]) -> impl Iterator<Item = Given> {
    values.into_iter().enumerate().map(|(circle, digit)| Given { circle, digit })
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
