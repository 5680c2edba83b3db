//! Draws a puzzle beside the names of its circles.

use std::io::{self, Write};

use eight_circles::Puzzle;

use crate::letter::letter;

pub const BOARD: &str = r"      A
    / | \
  B - C - D
  | X | X |
  E - F - G
    \ | /
      H
";

pub fn draw(puzzle: Puzzle, out: &mut impl Write) -> io::Result<()> {
    let hint = puzzle.hint().unwrap_or_default().to_array();
    for names in BOARD.lines() {
        let mut digits = format!("{names} ");
        for (circle, given) in puzzle.to_array().into_iter().enumerate() {
            let cell = match (given, hint[circle]) {
                (0, 0) => " . ".into(),
                (0, digit) => format!(" {digit} "),
                _ => format!("[{given}]"),
            };
            digits = digits.replace(&format!(" {} ", letter(circle)), &cell);
        }
        writeln!(out, "{names:15}{}", digits.trim_end())?;
    }
    writeln!(out, "\nGivens are in brackets, bare digits follow from them, and a dot is empty.")
}
