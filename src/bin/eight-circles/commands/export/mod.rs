//! `export`: one source file, made by filling a template's marked comments from the library.

use std::io::{self, Write};

use eight_circles::Puzzle;

use crate::kinds::is_conflicting;

pub const TEMPLATES: &[(&str, &str)] = &[
    ("c", include_str!("submission.c")),
    ("rust", include_str!("submission.rs")),
    ("c-header", include_str!("eight_circles.h")),
];

pub fn run(template: &str, out: &mut impl Write) -> io::Result<()> {
    let mut texts = Vec::new();
    let mut arrays = Vec::new();
    let mut numbers = Vec::new();
    for (row, solution) in Puzzle::default().solutions().enumerate() {
        let digits = solution.to_string();
        texts.push(format!("\"{digits}\\n\""));
        arrays.push(format!("{{{}}}", digits.replace(' ', ", ")));
        numbers.push(format!("if (row == {row}) digits = 0x{};", digits.replace(' ', "")));
    }
    let source = template
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@LINKS@", &format!("{:#x}", links()))
        .replace("/* @ROWS@ */", &texts.join(", "))
        .replace("/* @ROW_ARRAYS@ */", &arrays.join(",\n    "))
        .replace("/* @ROW_NUMBERS@ */", &numbers.join("\n    "));
    out.write_all(source.as_bytes())
}

/// A bit for each pair of circles that is linked: AB is the lowest, then AC, BC, AD, BD and so on.
fn links() -> u32 {
    let pairs = (0..8).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    let mut links = 0;
    for (bit, (earlier, later)) in pairs.enumerate() {
        let mut values = [0; 8];
        values[earlier] = 1;
        values[later] = 2;
        if Puzzle::new(values).is_ok_and(|puzzle| is_conflicting(&puzzle)) {
            links |= 1 << bit;
        }
    }
    links
}
