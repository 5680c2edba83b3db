//! `generate`: a judge's input, with puzzles of a chosen kind.

use std::io::{self, Write};

use eight_circles::Puzzle;

use crate::kinds::{self, Kind, Lists, PUZZLES};

pub enum Selection {
    Random { count: u64, seed: u64 },
    All,
}

pub fn run(kind: Kind, selection: Selection, out: &mut impl Write) -> io::Result<()> {
    let lists = Lists::new();
    if let Selection::Random { count, seed } = selection {
        return print(count, lists.random(kind, seed), out);
    }
    match lists.of(kind) {
        Some(list) => print(list.len() as u64, list.iter().copied(), out),
        None if kind == Kind::Mixed => print(PUZZLES.into(), kinds::every(), out),
        None => {
            let count = u64::from(PUZZLES) - lists.total() as u64;
            print(count, kinds::every().filter(kinds::is_conflicting), out)
        }
    }
}

fn print(
    count: u64,
    puzzles: impl Iterator<Item = Puzzle>,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "{count}")?;
    // Unlike `take`, a range can count past `usize`.
    for (_, puzzle) in (0..count).zip(puzzles) {
        writeln!(out, "{puzzle}")?;
    }
    Ok(())
}
