//! The cases of `check`, which are the same every time.

use eight_circles::Puzzle;

use crate::kinds::{self, Kind, Lists};

const RANDOM: usize = 10_000;

const SAMPLE: [&str; 3] = ["73145800", "70000000", "10000000"];

pub const COVERED: &str = "\
That covers every puzzle whose givens break no rule, every conflict of two
givens, every full board that breaks just one link, 10,000 random conflicts,
the sample and 10,000 mixed puzzles.";

/// Each group's name and puzzles.
pub fn groups() -> Vec<(&'static str, Vec<Puzzle>)> {
    let lists = Lists::new();
    let group = |kind: Option<Kind>| {
        let random = lists.random(kind, 0).take(RANDOM);
        match kind.map(|kind| lists.of(kind)) {
            Some(Some(list)) => fewest_givens_first(list.to_vec()),
            Some(None) => two_givens().chain(one_broken_link()).chain(random).collect(),
            None => SAMPLE.iter().flat_map(|text| text.parse()).chain(random).collect(),
        }
    };
    Kind::NAMES.iter().map(|&(name, kind)| (name, group(kind))).collect()
}

/// So that the first failure is the simplest.
fn fewest_givens_first(mut puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    puzzles.sort_by_key(givens);
    puzzles
}

/// Each breaks one rule, where a random conflict breaks too many to expose a forgotten one.
fn two_givens() -> impl Iterator<Item = Puzzle> {
    kinds::grow(|puzzle, _| givens(puzzle) <= 2).into_iter().filter(kinds::is_conflicting)
}

/// Full boards of distinct digits, on which a solver has nothing to search.
fn one_broken_link() -> impl Iterator<Item = Puzzle> {
    let is_new_digit = |values: &[u8]| match values {
        [earlier @ .., last @ 1..=8] => !earlier.contains(last),
        _ => false,
    };
    let boards =
        kinds::grow(|board, values| is_new_digit(values) && board.conflicts().count() <= 1);
    boards.into_iter().filter(kinds::is_conflicting)
}

fn givens(puzzle: &Puzzle) -> usize {
    puzzle.to_array().into_iter().filter(|&value| value != 0).count()
}
