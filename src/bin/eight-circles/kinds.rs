//! The four kinds of puzzle. Nearly all puzzles are conflicting, so those are found by trying
//! puzzles at random. The rest are few enough to list.
//!
//! The puzzles for a seed must never change: keep the order of the lists and of the random calls.

use std::iter;

use eight_circles::{Answer, Puzzle};
use oorandom::Rand32;

pub const PUZZLES: u32 = 9u32.pow(8);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Unique,
    Ambiguous,
    Impossible,
    Conflicting,
    /// Each of the other four equally often.
    Mixed,
}

impl Kind {
    pub const ALL: [Self; 5] =
        [Self::Unique, Self::Ambiguous, Self::Impossible, Self::Conflicting, Self::Mixed];

    pub fn name(self) -> &'static str {
        ["unique", "ambiguous", "impossible", "conflicting", "mixed"][self as usize]
    }
}

/// The puzzles whose givens break no rule, indexed by [`Kind`].
pub struct Lists([Vec<Puzzle>; 3]);

impl Lists {
    pub fn new() -> Self {
        let mut lists = Self(Default::default());
        for puzzle in grow(|puzzle, _| !is_conflicting(puzzle)) {
            let kind = match puzzle.solve() {
                Answer::Unique(_) => Kind::Unique,
                Answer::NotUnique => Kind::Ambiguous,
                Answer::NoAnswer => Kind::Impossible,
            };
            lists.0[kind as usize].push(puzzle);
        }
        lists
    }

    /// Every puzzle of a kind, in lexicographic order. Only the first three kinds have a list.
    pub fn of(&self, kind: Kind) -> Option<&[Puzzle]> {
        self.0.get(kind as usize).map(Vec::as_slice)
    }

    /// How many puzzles the lists hold together.
    pub fn total(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    /// Endless random puzzles.
    pub fn random(&self, kind: Kind, seed: u64) -> impl Iterator<Item = Puzzle> {
        let mut generator = Rand32::new(seed);
        let mut below = move |end: usize| generator.rand_range(0..end as u32) as usize;
        iter::from_fn(move || {
            match self.of(if kind == Kind::Mixed { Kind::ALL[below(4)] } else { kind }) {
                Some(list) => Some(list[below(list.len())]),
                None => iter::repeat_with(|| below(PUZZLES as usize) as u32)
                    .filter_map(numbered)
                    .find(is_conflicting),
            }
        })
    }
}

/// All puzzles, in lexicographic order.
pub fn every() -> impl Iterator<Item = Puzzle> {
    (0..PUZZLES).filter_map(numbered)
}

/// Sets the circles in order, and goes on only while `keep` accepts the puzzle so far and the values
/// set so far. The results are in lexicographic order.
pub fn grow(keep: impl Fn(&Puzzle, &[u8]) -> bool) -> Vec<Puzzle> {
    (0..8).fold(vec![Puzzle::default()], |puzzles, circle| {
        let with = |puzzle: &Puzzle, value| {
            let mut values = puzzle.to_array();
            values[circle] = value;
            Puzzle::new(values).ok().filter(|next| keep(next, &values[..=circle]))
        };
        puzzles.iter().flat_map(|puzzle| (0..=8).filter_map(move |v| with(puzzle, v))).collect()
    })
}

pub fn is_conflicting(puzzle: &Puzzle) -> bool {
    puzzle.conflicts().next().is_some()
}

/// The puzzle whose values are the digits of `number` in base 9.
fn numbered(number: u32) -> Option<Puzzle> {
    Puzzle::new(std::array::from_fn(|circle| (number / 9u32.pow(7 - circle as u32) % 9) as u8)).ok()
}
