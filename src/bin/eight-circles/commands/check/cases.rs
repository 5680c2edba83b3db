//! The cases of `check`, which are the same every time.

use eight_circles::Puzzle;

use super::judge_runs;
use crate::kinds::{self, Kind, Lists, is_conflicting};

const RANDOM: usize = 10_000;

pub const COVERED: &str = "\
That covers every puzzle whose givens break no rule, every conflict of two
givens, every full board that breaks just one link, 10,000 random conflicts,
10,000 mixed puzzles, and a judge's runs of each size.";

/// A row of the table.
pub struct Group {
    pub name: &'static str,
    /// No run takes cases from two parts, and the parts without a conflict come first.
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
    let (lists, boards) = (Lists::new(), full_boards_with_one_conflict());
    let listed = [Kind::Unique, Kind::Ambiguous, Kind::Impossible]
        .map(|kind| fewest_givens_first(&lists, kind));
    let mut groups = vec![Group { name: "judge", parts: judge_runs::all(&listed, &boards) }];
    if !is_quick {
        let parts = listed.map(|list| vec![list]).into_iter();
        let parts = parts.chain([vec![conflicting(&lists, boards)], mixed(&lists)]);
        groups.extend(parts.zip(Kind::ALL).map(|(parts, kind)| Group { name: kind.name(), parts }));
    }
    groups
}

/// So that the first failure is the simplest.
fn fewest_givens_first(lists: &Lists, kind: Kind) -> Vec<Puzzle> {
    let mut puzzles = lists.of(kind).unwrap_or_default().to_vec();
    puzzles.sort_by_cached_key(givens);
    puzzles
}

/// The chosen ones each break one rule, where a random conflict breaks too many to expose a
/// forgotten one.
fn conflicting(lists: &Lists, boards: Vec<Puzzle>) -> Vec<Puzzle> {
    let two_givens =
        kinds::grow(|puzzle, _| givens(puzzle) <= 2).into_iter().filter(is_conflicting);
    // On a full board of distinct digits, a solver has nothing to search.
    let has_each_digit = |board: &Puzzle| (1..=8).all(|digit| board.to_array().contains(&digit));
    let chosen = two_givens.chain(boards.into_iter().filter(has_each_digit));
    chosen.chain(lists.random(Kind::Conflicting, 0).take(RANDOM)).collect()
}

/// A part without conflicts, and a part with them.
fn mixed(lists: &Lists) -> Vec<Vec<Puzzle>> {
    let mut random = lists.random(Kind::Mixed, 0);
    let fair = random.by_ref().filter(|puzzle| !is_conflicting(puzzle)).take(RANDOM / 2);
    vec![judge_runs::sample().chain(fair).collect(), random.take(RANDOM / 2).collect()]
}

fn full_boards_with_one_conflict() -> Vec<Puzzle> {
    let boards =
        kinds::grow(|board, values| !values.contains(&0) && board.conflicts().count() <= 1);
    boards.into_iter().filter(is_conflicting).collect()
}

fn givens(puzzle: &Puzzle) -> usize {
    puzzle.to_array().into_iter().filter(|&value| value != 0).count()
}
