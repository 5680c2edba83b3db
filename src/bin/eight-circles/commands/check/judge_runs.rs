//! Twenty runs of one to ten cases, as a strong judge would hold them. `examples/judge` has them as
//! files.
//!
//! A full board that breaks just one rule is a solution to a solver that forgets that rule. So that
//! board exposes the solver, and so do some puzzles that are made by emptying its circles.

use std::collections::{BTreeMap, VecDeque};

use eight_circles::Puzzle;

use crate::user_solver::LARGEST_JUDGE_RUN;

pub const COVERED: &str = "\
That covers the sample, every count from 1 to 10, each kind of puzzle alone and
after each kind, a full board first, ten empty boards, and cases that expose
each forgotten rule.
Without --quick, it also tries every puzzle whose givens break no rule.";

/// A letter for each case: the Sample, a Full board that is a solution, Unique, Ambiguous, Impossible,
/// Empty, two givens that Repeat a digit or break a Link, and a full board with a Broken link.
///
/// A solver leaves a case by another way for each of F, U, A, I, R and L. So that any state which it
/// leaves behind will show, each of those comes directly after each other.
#[rustfmt::skip]
const RUNS: [&str; 20] = [
    // Every count, without a conflict.
    "SSS", "U", "A", "I", "FF", "IAFI", "IFAUI", "IIIIIU", "IIIIIII", "IIIIIIII", "IIIIIIIII",
    // The slowest legal input for a search.
    "EEEEEEEEEE",
    // A conflict alone, and then one for each rule.
    "L", "LRULURALAR", "RILIRFUFLL", "LFRLLLLLLL", "LLRRRRRRRR", "RRRRRRRRRR", "RRRBBBBBBB", "BBBBBBBBBB",
];

/// One of the two rules, on one pair of circles.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rule {
    /// Whether it forbids a repeat, and not consecutive digits.
    is_repeat: bool,
    circles: [usize; 2],
}

pub fn sample() -> impl Iterator<Item = Puzzle> {
    ["73145800", "70000000", "10000000"].into_iter().flat_map(str::parse)
}

/// Draws on the lists of three kinds, and on the full `boards` that have one conflict.
pub fn all(
    [unique, ambiguous, impossible]: &[Vec<Puzzle>; 3],
    boards: &[Puzzle],
) -> Vec<Vec<Puzzle>> {
    let by_rule = a_board_for_each_rule(boards);
    let broken = broken_links(&by_rule);
    let solutions = Puzzle::default().solutions().map(Puzzle::from);
    let two_givens = |is_repeat: bool| {
        let boards = by_rule.iter().filter(|(rule, _)| rule.is_repeat == is_repeat);
        boards
            .flat_map(|(rule, &board)| emptied(board, |circle| !rule.circles.contains(&circle)))
            .collect()
    };

    let mut supplies: BTreeMap<char, VecDeque<Puzzle>> = BTreeMap::from([
        ('S', sample().collect()),
        ('F', solutions.cycle().take(LARGEST_JUDGE_RUN).collect()),
        ('U', unique.clone().into()),
        ('A', ambiguous.clone().into()),
        ('I', [&almost_broken_links(&broken)[..], impossible].concat().into()),
        ('E', [Puzzle::default(); LARGEST_JUDGE_RUN].into()),
        ('R', two_givens(true)),
        ('L', two_givens(false)),
        ('B', broken.into()),
    ]);
    let mut take = |letter: char| supplies.get_mut(&letter)?.pop_front();
    RUNS.iter().map(|run| run.chars().filter_map(&mut take).collect()).collect()
}

/// The cases of those runs that leave just one board to a solver that forgets a link.
pub fn exposing_links(boards: &[Puzzle], with_conflict: bool) -> Vec<Puzzle> {
    let broken = broken_links(&a_board_for_each_rule(boards));
    if with_conflict { broken } else { almost_broken_links(&broken) }
}

/// For each link, a board that breaks it.
fn broken_links(by_rule: &BTreeMap<Rule, Puzzle>) -> Vec<Puzzle> {
    by_rule.iter().filter(|(rule, _)| !rule.is_repeat).map(|(_, &board)| board).collect()
}

/// Those boards with one end of the broken link empty. A search may forget a link from either end.
fn almost_broken_links(broken: &[Puzzle]) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for &board in broken {
        for end in board.conflicts().flat_map(|conflict| conflict.circles()) {
            puzzles.extend(emptied(board, |circle| circle == end));
        }
    }
    puzzles
}

/// For each rule, the last of the boards that break it.
fn a_board_for_each_rule(boards: &[Puzzle]) -> BTreeMap<Rule, Puzzle> {
    let mut by_rule = BTreeMap::new();
    for &board in boards {
        let digits = board.to_array();
        for conflict in board.conflicts() {
            let [a, b] = conflict.circles();
            by_rule.insert(Rule { is_repeat: digits[a] == digits[b], circles: [a, b] }, board);
        }
    }
    by_rule
}

fn emptied(board: Puzzle, is_empty: impl Fn(usize) -> bool) -> Option<Puzzle> {
    let digits = board.to_array();
    let value = |circle| if is_empty(circle) { 0 } else { digits[circle] };
    Puzzle::new(std::array::from_fn(value)).ok()
}
