//! Shows a solver that is too strict how the solution that it missed obeys the rules.

use std::io::{self, Write};

use eight_circles::{Answer, Puzzle, Solution};

use crate::commands::solve::reason;
use crate::letter::letter;

pub fn show(puzzle: Puzzle, solution: Solution, out: &mut impl Write) -> io::Result<()> {
    if puzzle.solve() == Answer::NotUnique {
        reason::give(puzzle, out)?;
    }
    let mut circle_of = [' '; 9];
    for (circle, digit) in solution.to_array().into_iter().enumerate() {
        circle_of[usize::from(digit)] = letter(circle);
    }

    writeln!(out, "The board {solution} keeps every given, and obeys the rules.")?;
    writeln!(out, "It has each digit once, and no consecutive digits are linked:")?;
    for (digit, next) in (1..8).zip(2..) {
        let (circle, other) = (circle_of[digit], circle_of[next]);
        writeln!(out, "  {circle} = {digit} and {other} = {next} are not linked")?;
    }
    let (eight, one) = (circle_of[8], circle_of[1]);
    writeln!(out, "8 and 1 are not consecutive, so {eight} = 8 and {one} = 1 may be linked.")
}
