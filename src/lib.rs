//! Solves HDU 2514, "Another Eight Puzzle": put 1 to 8 in the circles so that no linked pair is
//! consecutive, keeping the digits given.
//!
//! ```text
//!     A
//!   / | \
//! B - C - D
//! | X | X |
//! E - F - G
//!   \ | /
//!     H
//! ```
//!
//! Only four of the 8! fillings obey the rules. The build script finds them and bakes them into a
//! table, and a query filters that table against its givens. Nothing searches, hashes or allocates
//! at run time.
//!
//! ```
//! use eight_circles::{Answer, Puzzle};
//!
//! let puzzle: Puzzle = "7 3 1 4 5 8 0 0".parse()?;
//! let Answer::Unique(solution) = puzzle.solve() else { unreachable!() };
//! assert_eq!(solution.to_array(), [7, 3, 1, 4, 5, 8, 6, 2]);
//! # Ok::<(), eight_circles::PuzzleError>(())
//! ```
//!
//! [`Judge`] answers a whole file in the judge's format, on buffers that the caller owns. For a
//! reader of your own, the two steps of its fast path are public: [`read_plain_lines`] and [`Printer`].
//!
//! # Features
//!
//! - `cli`, the default, builds the program. Without it the only dependency is `phf`.
//! - `ptrhash` matches phf's feature of that name. `docs/firmware.md` says when it is needed.

#![cfg_attr(not(test), no_std)]
#![warn(clippy::must_use_candidate)]

mod answer;
mod error;
mod judge;
mod letter;
mod packed;
mod parse;
mod puzzle;
mod rules;
mod table;
mod text;

pub use answer::{Answer, Solution};
pub use error::PuzzleError;
pub use judge::{Judge, JudgeError, Printer, read_plain_lines};
pub use puzzle::Puzzle;
pub use rules::Conflict;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/firmware.md")]
struct Manual;
