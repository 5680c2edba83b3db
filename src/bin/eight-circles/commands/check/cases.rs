//! The cases of `check`, which are the same every time.

use eight_circles::Puzzle;

use super::judge_runs;
use crate::kinds::{self, Kind, Lists, givens, is_conflicting};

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
    let lists = Lists::new();
    let mut groups = vec![Group { name: "judge", parts: judge_runs::all(&lists) }];
    if !is_quick {
        groups
            .extend(Kind::ALL.map(|kind| Group { name: kind.name(), parts: parts(kind, &lists) }));
    }
    groups
}

fn parts(kind: Kind, lists: &Lists) -> Vec<Vec<Puzzle>> {
    let mut random = lists.random(kind, 0);
    match kind {
        Kind::Conflicting => {
            // Each of these breaks one rule, where a random conflict breaks too many to expose a
            // forgotten one.
            let two_givens = kinds::grow(|puzzle, _| givens(puzzle) <= 2);
            let chosen = two_givens.into_iter().filter(is_conflicting).chain(one_broken_link());
            vec![chosen.chain(random.take(RANDOM)).collect()]
        }
        Kind::Mixed => {
            let fair = random.by_ref().filter(|puzzle| !is_conflicting(puzzle)).take(RANDOM / 2);
            vec![judge_runs::sample().chain(fair).collect(), random.take(RANDOM / 2).collect()]
        }
        _ => vec![lists.fewest_givens_first(kind)],
    }
}

/// Full boards of distinct digits, on which a solver has nothing to search.
fn one_broken_link() -> impl Iterator<Item = Puzzle> {
    let has_each_digit = |board: &Puzzle| (1..=8).all(|digit| board.to_array().contains(&digit));
    kinds::full_boards_with_one_conflict().filter(has_each_digit)
}
