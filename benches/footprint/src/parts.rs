//! The other parts of the library, each as the least function that uses it on unknown input. These
//! are linked and measured, but not run.

#![allow(unused_imports, dead_code, reason = "each feature uses only some of what is shared")]

use core::fmt::{self, Write};
use core::hint::black_box;

use eight_circles::{Answer, Judge, JudgeError, Printer, Puzzle, read_plain_lines};

use crate::Digits;

/// Stands for a serial port.
struct Port;

impl Port {
    fn write(bytes: &[u8]) {
        for &byte in bytes {
            black_box(byte);
        }
    }
}

impl Write for Port {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        Self::write(text.as_bytes());
        Ok(())
    }
}

/// Feeds the judge a byte at a time, as `examples/cortex-m` does.
fn judge<const N: usize>() -> Result<(), JudgeError> {
    let mut judge = Judge::new();
    let mut buffer = [0; N];
    while !judge.is_done() {
        let mut piece = black_box(&[0][..]);
        while !piece.is_empty() {
            Port::write(judge.feed(&mut piece, &mut buffer)?);
        }
    }
    Ok(())
}

/// Completes a board that may lie at any address, as a field of a struct does.
#[inline(never)]
fn complete(board: &mut [u8; 8]) -> bool {
    let Ok(puzzle) = Puzzle::new(*board) else { return false };
    let Answer::Unique(solution) = puzzle.solve() else { return false };
    *board = solution.to_array();
    true
}

#[cfg(feature = "in-place")]
pub extern "C" fn query(_: &[u8; 8], digits: &mut Digits) -> i32 {
    complete(black_box(&mut digits.0)).into()
}

/// The same in the smaller form that `docs/firmware.md` shows.
#[cfg(feature = "in-place-helper")]
pub extern "C" fn query(_: &[u8; 8], digits: &mut Digits) -> i32 {
    fn read(board: &[u8; 8]) -> Option<Puzzle> {
        Puzzle::new(*board).ok()
    }

    #[inline(never)]
    fn complete(board: &mut [u8; 8]) -> bool {
        let Some(puzzle) = read(board) else { return false };
        let Answer::Unique(solution) = puzzle.solve() else { return false };
        *board = solution.to_array();
        true
    }

    complete(black_box(&mut digits.0)).into()
}

/// As in a game, where one function completes the board in place and another tests it.
#[cfg(feature = "two-callers")]
pub extern "C" fn query(_: &[u8; 8], digits: &mut Digits) -> i32 {
    #[inline(never)]
    fn is_lost(board: &[u8; 8]) -> bool {
        matches!(Puzzle::new(*board).map(Puzzle::solve), Ok(Answer::NoAnswer))
    }

    i32::from(complete(black_box(&mut digits.0))) + i32::from(is_lost(black_box(&digits.0)))
}

/// Stores an answer, and says whether it differs from the one before.
#[cfg(feature = "stored")]
pub extern "C" fn query(values: &[u8; 8], _: &mut Digits) -> i32 {
    let mut last = Answer::NoAnswer;
    let last = black_box(&mut last);
    let Ok(puzzle) = Puzzle::new(*values) else { return -1 };
    let answer = puzzle.solve();
    let has_changed = answer != *last;
    *last = answer;
    black_box(last);
    has_changed.into()
}

#[cfg(any(feature = "hint", feature = "culprits"))]
pub extern "C" fn query(values: &[u8; 8], digits: &mut Digits) -> i32 {
    let Ok(puzzle) = Puzzle::new(*values) else { return -1 };
    let found = if cfg!(feature = "hint") { puzzle.hint() } else { puzzle.culprits() };
    let Some(found) = found else { return 0 };
    digits.0 = found.to_array();
    1
}

#[cfg(feature = "conflicts")]
pub extern "C" fn query(values: &[u8; 8], _: &mut Digits) -> i32 {
    let Ok(puzzle) = Puzzle::new(*values) else { return -1 };
    conflict_mask(puzzle)
}

/// A bit for each circle in conflict.
fn conflict_mask(puzzle: Puzzle) -> i32 {
    let mut mask = 0;
    for conflict in puzzle.conflicts() {
        let [a, b] = conflict.circles();
        mask |= 1 << a | 1 << b;
    }
    mask
}

/// All four queries: `solve`, `hint`, `culprits` and `conflicts`.
#[cfg(feature = "all")]
pub extern "C" fn query(values: &[u8; 8], digits: &mut Digits) -> i32 {
    let Ok(puzzle) = Puzzle::new(*values) else { return -1 };
    if let Answer::Unique(solution) = puzzle.solve() {
        black_box(&mut *digits).0 = solution.to_array();
    }
    if let Some(hint) = puzzle.hint() {
        black_box(&mut *digits).0 = hint.to_array();
    }
    if let Some(culprits) = puzzle.culprits() {
        black_box(&mut *digits).0 = culprits.to_array();
    }
    conflict_mask(puzzle)
}

#[cfg(feature = "solutions")]
pub extern "C" fn query(values: &[u8; 8], _: &mut Digits) -> i32 {
    let Ok(puzzle) = Puzzle::new(*values) else { return -1 };
    puzzle.solutions().for_each(|solution| Port::write(&solution.to_array()));
    0
}

#[cfg(feature = "from-str")]
pub extern "C" fn query(_: &[u8; 8], digits: &mut Digits) -> i32 {
    let Ok(puzzle) = black_box("").parse::<Puzzle>() else { return -1 };
    digits.0 = puzzle.to_array();
    0
}

#[cfg(feature = "display")]
pub extern "C" fn query(values: &[u8; 8], _: &mut Digits) -> i32 {
    let Ok(puzzle) = Puzzle::new(*values) else { return -1 };
    write!(Port, "{}", puzzle.solve()).is_err().into()
}

#[cfg(feature = "conflict-text")]
pub extern "C" fn query(values: &[u8; 8], _: &mut Digits) -> i32 {
    let Ok(puzzle) = Puzzle::new(*values) else { return -1 };
    puzzle.conflicts().try_for_each(|conflict| write!(Port, "{conflict}")).is_err().into()
}

#[cfg(feature = "error-text")]
pub extern "C" fn query(values: &[u8; 8], _: &mut Digits) -> i32 {
    Puzzle::new(*values).is_err_and(|error| write!(Port, "{}", black_box(error)).is_ok()).into()
}

#[cfg(feature = "judge")]
pub extern "C" fn query(_: &[u8; 8], _: &mut Digits) -> i32 {
    judge::<64>().map_or_else(|error| error.line().unwrap_or(0) as i32, |()| -1)
}

#[cfg(feature = "judge-text")]
pub extern "C" fn query(_: &[u8; 8], _: &mut Digits) -> i32 {
    judge::<64>().is_err_and(|error| write!(Port, "{error}").is_ok()).into()
}

#[cfg(feature = "judge-fast")]
pub extern "C" fn query(_: &[u8; 8], _: &mut Digits) -> i32 {
    judge::<8192>().map_or_else(|error| error.line().unwrap_or(0) as i32, |()| -1)
}

/// Reaches all that must not panic.
#[cfg(feature = "everything")]
pub extern "C" fn query(values: &[u8; 8], _: &mut Digits) -> i32 {
    if let Ok(puzzle) = black_box(Puzzle::new(*values)) {
        black_box((puzzle.solve(), puzzle.hint(), puzzle.culprits(), puzzle.to_array()));
        puzzle.conflicts().for_each(|conflict| _ = black_box(conflict.circles()));
        puzzle.solutions().for_each(|solution| _ = black_box(Puzzle::from(solution)));
    }
    let mut judge = black_box(Judge::new());
    let mut input = black_box(Judge::END);
    _ = black_box(judge.feed(&mut input, &mut [0; 64]).map_err(|error| error.line()));
    _ = black_box(judge.feed(&mut input, &mut [0; 8192]));
    let mut puzzles = [Puzzle::default(); 8];
    black_box(read_plain_lines(&mut input, black_box(&mut puzzles)));
    black_box(black_box(Printer::new()).print(&mut black_box(&puzzles), &mut [0; 256]));
    black_box((judge.is_done(), judge.line()));
    0
}
