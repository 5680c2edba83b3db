//! `generate`: test data by kind. All but 0.3% of puzzles are conflicting, so those are drawn at
//! large, and the rest are few enough to list.
//!
//! The output for given arguments must never change: keep the order of the draws.

use std::io::{self, Write};

use eight_circles::{Answer, Puzzle};
use oorandom::Rand32;

const PUZZLES: u32 = 9u32.pow(8);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Unique,
    Ambiguous,
    Impossible,
    Conflicting,
}

pub enum Selection {
    Random { count: u64, seed: u64 },
    All,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Unique, Self::Ambiguous, Self::Impossible, Self::Conflicting];

    pub const NAMES: &[(&str, Option<Self>)] = &[
        ("unique", Some(Self::Unique)),
        ("ambiguous", Some(Self::Ambiguous)),
        ("impossible", Some(Self::Impossible)),
        ("conflicting", Some(Self::Conflicting)),
        ("mixed", None),
    ];
}

pub fn run(kind: Option<Kind>, selection: Selection, out: &mut impl Write) -> io::Result<()> {
    let lists = lawful_by_kind();
    let every = (0..PUZZLES).filter_map(numbered);
    match (selection, kind) {
        (Selection::Random { count, seed }, _) => {
            let mut random = Rand32::new(seed);
            print(count, (0..count).map(|_| draw(kind, &lists, &mut random)), out)
        }
        (Selection::All, None) => print(PUZZLES.into(), every, out),
        (Selection::All, Some(Kind::Conflicting)) => {
            let lawful: usize = lists.iter().map(Vec::len).sum();
            print(u64::from(PUZZLES) - lawful as u64, every.filter(is_conflicting), out)
        }
        (Selection::All, Some(kind)) => {
            let list = &lists[kind as usize];
            print(list.len() as u64, list.iter().copied(), out)
        }
    }
}

fn print(
    count: u64,
    mut puzzles: impl Iterator<Item = Puzzle>,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "{count}")?;
    puzzles.try_for_each(|puzzle| writeln!(out, "{puzzle}"))
}

fn draw(kind: Option<Kind>, lists: &[Vec<Puzzle>; 3], random: &mut Rand32) -> Puzzle {
    let kind = kind.unwrap_or_else(|| Kind::ALL[random.rand_range(0..4) as usize]);
    if let Some(list) = lists.get(kind as usize) {
        return list[random.rand_range(0..list.len() as u32) as usize];
    }
    loop {
        if let Some(puzzle) = numbered(random.rand_range(0..PUZZLES)).filter(is_conflicting) {
            return puzzle;
        }
    }
}

/// The puzzles whose givens break no rule, in lexicographic order, indexed by [`Kind`].
fn lawful_by_kind() -> [Vec<Puzzle>; 3] {
    fn extend(mut values: [u8; 8], circle: usize, lists: &mut [Vec<Puzzle>; 3]) {
        for value in 0..=8 {
            values[circle] = value;
            match Puzzle::new(values).ok().filter(|puzzle| !is_conflicting(puzzle)) {
                None => {}
                Some(_) if circle < 7 => extend(values, circle + 1, lists),
                Some(puzzle) => {
                    let kind = match puzzle.solve() {
                        Answer::Unique(_) => Kind::Unique,
                        Answer::NotUnique => Kind::Ambiguous,
                        Answer::NoAnswer => Kind::Impossible,
                    };
                    lists[kind as usize].push(puzzle);
                }
            }
        }
    }
    let mut lists = Default::default();
    extend([0; 8], 0, &mut lists);
    lists
}

/// The puzzle whose values are the digits of `number` in base 9.
fn numbered(number: u32) -> Option<Puzzle> {
    Puzzle::new(std::array::from_fn(|circle| (number / 9u32.pow(7 - circle as u32) % 9) as u8)).ok()
}

fn is_conflicting(puzzle: &Puzzle) -> bool {
    puzzle.conflicts().next().is_some()
}
