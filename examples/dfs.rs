//! An ordinary depth-first search, for trying `eight-circles check` and `eight-circles race`.

use std::error::Error;
use std::io::{self, BufWriter, Write};

/// For each of the circles A to H, the circles linked to it.
const LINKS: [&str; 8] = ["BCD", "ACEF", "ABDEFG", "ACFG", "BCFH", "BCDEGH", "CDFH", "EFG"];

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    let mut words = input.split_ascii_whitespace();
    let mut next = || words.next().ok_or("the input ends too early");
    let mut out = BufWriter::new(io::stdout().lock());

    for number in 1..=next()?.parse::<u64>()? {
        let mut board = [0; 8];
        let mut givens_fit = true;
        for circle in 0..8 {
            let value = next()?.parse()?;
            // Most solvers leave this out, and complete a board whose givens break a rule.
            givens_fit &= value == 0 || fits(board, circle, value);
            board[circle] = value;
        }
        let mut solutions = Vec::new();
        if givens_fit {
            search(board, &mut solutions);
        }
        write!(out, "Case {number}:")?;
        match solutions[..] {
            [] => write!(out, " No answer")?,
            [digits] => {
                for digit in digits {
                    write!(out, " {digit}")?;
                }
            }
            _ => write!(out, " Not unique")?,
        }
        writeln!(out)?;
    }
    Ok(out.flush()?)
}

/// Stops at the second solution.
fn search(board: [u8; 8], solutions: &mut Vec<[u8; 8]>) {
    let Some(empty) = board.iter().position(|&value| value == 0) else {
        solutions.push(board);
        return;
    };
    for digit in 1..=8 {
        if solutions.len() < 2 && fits(board, empty, digit) {
            let mut next = board;
            next[empty] = digit;
            search(next, solutions);
        }
    }
}

fn fits(board: [u8; 8], circle: usize, digit: u8) -> bool {
    let mut linked = LINKS[circle].bytes().map(|letter| board[usize::from(letter - b'A')]);
    !board.contains(&digit) && linked.all(|value| value == 0 || value.abs_diff(digit) != 1)
}
