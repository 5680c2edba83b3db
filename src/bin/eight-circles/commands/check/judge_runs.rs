//! Twenty runs of one to ten cases, as a strong judge would hold them. `examples/judge` has them as
//! files.
//!
//! A full board that breaks just one rule is a solution to a solver that forgets that rule. So the
//! board and its parts expose that solver.

use std::collections::BTreeMap;

use eight_circles::Puzzle;

pub const COVERED: &str = "\
That covers the sample, every count from 1 to 10, each kind of puzzle alone and
after each kind, a full board first, and cases that expose each forgotten rule.
Without --quick, it also tries every puzzle whose givens break no rule.";

/// A letter for each case: the Sample, a Full board that is a solution, Unique, Ambiguous,
/// Impossible, a Conflict of two givens, and a full board with a Broken link.
#[rustfmt::skip]
const RUNS: [&str; 20] = [
    // Every count, and every order of two kinds, without a conflict.
    "SSS", "U", "A", "I", "FU", "FIFF", "IIIIA", "IIIIIU", "IIIIIII", "IIIIIIII", "IIIIIIIII",
    "AUUAAIIUIA",
    // A conflict alone, before and after each kind, and for each rule.
    "C", "CCUCACICCC", "CCCCCCCCCC", "CCCCCCCCCC", "CCCCCCCCCC", "CCCCCCC", "BBBBBBBBBB", "BBBBBBB",
];

pub fn sample() -> impl Iterator<Item = Puzzle> {
    ["73145800", "70000000", "10000000"].into_iter().flat_map(str::parse)
}

/// Draws on the lists of three kinds, and on the full `boards` that have one conflict.
pub fn all(
    [unique, ambiguous, impossible]: &[Vec<Puzzle>; 3],
    boards: &[Puzzle],
) -> Vec<Vec<Puzzle>> {
    let (mut exposing, mut conflicts, mut broken) = (Vec::new(), Vec::new(), Vec::new());
    for ((is_repeat, [a, b]), board) in a_board_for_each_rule(boards) {
        conflicts.extend(part_of(board, |circle| circle == a || circle == b));
        if !is_repeat {
            // A search may forget a link from either of its ends.
            exposing.extend([a, b].into_iter().flat_map(|end| part_of(board, |c| c != end)));
            broken.push(board);
        }
    }

    let mut supplies = BTreeMap::from([
        ('S', Vec::from_iter(sample()).into_iter()),
        ('F', Vec::from_iter(Puzzle::default().solutions().map(Puzzle::from)).into_iter()),
        ('U', unique.clone().into_iter()),
        ('A', ambiguous.clone().into_iter()),
        ('I', [&exposing[..], impossible].concat().into_iter()),
        ('C', conflicts.into_iter()),
        ('B', broken.into_iter()),
    ]);
    let mut next = |letter: char| supplies.get_mut(&letter)?.next();
    RUNS.iter().map(|run| run.chars().filter_map(&mut next).collect()).collect()
}

/// A rule is whether it forbids a repeat or is a link, and its two circles.
fn a_board_for_each_rule(boards: &[Puzzle]) -> BTreeMap<(bool, [usize; 2]), Puzzle> {
    let with_rule = |board: Puzzle| {
        let ([a, b], digits) = (board.conflicts().next()?.circles(), board.to_array());
        Some(((digits[a] == digits[b], [a, b]), board))
    };
    boards.iter().copied().filter_map(with_rule).collect()
}

fn part_of(board: Puzzle, is_kept: impl Fn(usize) -> bool) -> Option<Puzzle> {
    let digits = board.to_array();
    Puzzle::new(std::array::from_fn(|circle| digits[circle] * u8::from(is_kept(circle)))).ok()
}
