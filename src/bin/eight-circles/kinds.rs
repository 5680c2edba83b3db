//! The four kinds of puzzle. Nearly all puzzles are conflicting, so those are found by trying
//! puzzles at random. The rest are few enough to list.
//!
//! The puzzles for a seed must never change: keep the order of the lists and of the random calls.

use std::{array, iter, mem};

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

    /// The kinds that [`Self::Mixed`] draws on.
    const IN_MIX: [Self; 4] = [Self::Unique, Self::Ambiguous, Self::Impossible, Self::Conflicting];

    pub fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Ambiguous => "ambiguous",
            Self::Impossible => "impossible",
            Self::Conflicting => "conflicting",
            Self::Mixed => "mixed",
        }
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
        iter::repeat_with(move || self.draw(kind, &mut generator))
    }

    fn draw(&self, mut kind: Kind, generator: &mut Rand32) -> Puzzle {
        if kind == Kind::Mixed {
            kind = pick(&Kind::IN_MIX, generator);
        }
        if let Some(list) = self.of(kind) {
            return pick(list, generator);
        }
        loop {
            match numbered(generator.rand_range(0..PUZZLES)) {
                Some(puzzle) if is_conflicting(&puzzle) => return puzzle,
                _ => {}
            }
        }
    }
}

fn pick<T: Copy>(items: &[T], generator: &mut Rand32) -> T {
    items[generator.rand_range(0..items.len() as u32) as usize]
}

/// All puzzles, in lexicographic order.
pub fn every() -> impl Iterator<Item = Puzzle> {
    (0..PUZZLES).filter_map(numbered)
}

/// Sets the circles in order, and goes on only while `is_wanted` accepts the puzzle so far and the values
/// set so far. The results are in lexicographic order.
pub fn grow(is_wanted: impl Fn(&Puzzle, &[u8]) -> bool) -> Vec<Puzzle> {
    let mut puzzles = vec![Puzzle::default()];
    for circle in 0..8 {
        for puzzle in mem::take(&mut puzzles) {
            let mut values = puzzle.to_array();
            for value in 0..=8 {
                values[circle] = value;
                match Puzzle::new(values) {
                    Ok(next) if is_wanted(&next, &values[..=circle]) => puzzles.push(next),
                    _ => {}
                }
            }
        }
    }
    puzzles
}

pub fn is_conflicting(puzzle: &Puzzle) -> bool {
    puzzle.conflicts().next().is_some()
}

/// The puzzle whose values are the digits of `number` in base 9.
fn numbered(number: u32) -> Option<Puzzle> {
    let value = |circle: usize| {
        let place = 9u32.pow(7 - circle as u32);
        (number / place % 9) as u8
    };
    Puzzle::new(array::from_fn(value)).ok()
}
