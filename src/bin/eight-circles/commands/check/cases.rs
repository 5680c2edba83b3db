//! The cases of `check`, which are the same every time.

use eight_circles::Puzzle;

use super::judge_runs;
use crate::kinds::{self, Kind, Lists, is_conflicting};

/// How many puzzles a group draws at random, and from which seed.
const RANDOM: usize = 10_000;
const SEED: u64 = 0;

pub const COVERED: &str = "\
That covers every puzzle whose givens break no rule, every conflict of two
givens, every full board that breaks just one link, 10,000 random conflicts,
10,000 mixed puzzles, and a judge's runs of each size.";

/// The cases behind one line of the table.
pub struct Group {
    pub name: &'static str,
    /// Each part is a list of cases, and no run takes cases from two. Those without a conflict
    /// come first.
    pub parts: Vec<Vec<Puzzle>>,
}

impl Group {
    pub fn len(&self) -> usize {
        self.parts.iter().map(Vec::len).sum()
    }

    /// How many cases the parts without a conflict hold.
    pub fn len_without_conflicts(&self) -> usize {
        self.parts.iter().filter(|part| !part.iter().any(is_conflicting)).map(Vec::len).sum()
    }
}

/// The judge's runs, and then, unless the check is quick, a group for each kind.
pub fn groups(is_quick: bool) -> Vec<Group> {
    let lists = Lists::new();
    let boards = full_boards_with_one_conflict();
    let listed = [Kind::Unique, Kind::Ambiguous, Kind::Impossible]
        .map(|kind| fewest_givens_first(&lists, kind));
    let judge = Group { name: "judge", parts: judge_runs::all(&listed, &boards) };
    if is_quick {
        return vec![judge];
    }
    let [unique, ambiguous, impossible] = listed;
    let group = |kind: Kind, parts| Group { name: kind.name(), parts };
    vec![
        judge,
        group(Kind::Unique, vec![unique]),
        group(Kind::Ambiguous, vec![ambiguous]),
        group(Kind::Impossible, vec![impossible]),
        group(Kind::Conflicting, vec![conflicting(&lists, boards)]),
        group(Kind::Mixed, mixed(&lists)),
    ]
}

/// `check` shows the first puzzle that fails, and one with few givens is the easiest to debug.
fn fewest_givens_first(lists: &Lists, kind: Kind) -> Vec<Puzzle> {
    let mut puzzles = lists.of(kind).unwrap_or_default().to_vec();
    puzzles.sort_by_cached_key(givens);
    puzzles
}

/// Puzzles that break just one rule come first, since only they expose a solver that forgets that
/// rule. A conflict at random breaks many.
fn conflicting(lists: &Lists, boards: Vec<Puzzle>) -> Vec<Puzzle> {
    let mut puzzles = kinds::grow(|puzzle, _| givens(puzzle) <= 2);
    puzzles.retain(is_conflicting);
    // On a full board of distinct digits, a solver has nothing to search.
    let has_each_digit = |board: &Puzzle| (1..=8).all(|digit| board.to_array().contains(&digit));
    puzzles.extend(boards.into_iter().filter(has_each_digit));
    puzzles.extend(lists.random(Kind::Conflicting, SEED).take(RANDOM));
    puzzles
}

/// A part without conflicts, and a part with them.
fn mixed(lists: &Lists) -> Vec<Vec<Puzzle>> {
    let mut random = lists.random(Kind::Mixed, SEED);
    let mut without: Vec<_> = judge_runs::sample().collect();
    without.extend(random.by_ref().filter(|puzzle| !is_conflicting(puzzle)).take(RANDOM / 2));
    let with = random.take(RANDOM / 2).collect();
    vec![without, with]
}

pub fn full_boards_with_one_conflict() -> Vec<Puzzle> {
    let boards =
        kinds::grow(|board, values| !values.contains(&0) && board.conflicts().count() <= 1);
    boards.into_iter().filter(is_conflicting).collect()
}

fn givens(puzzle: &Puzzle) -> usize {
    puzzle.to_array().into_iter().filter(|&value| value != 0).count()
}
