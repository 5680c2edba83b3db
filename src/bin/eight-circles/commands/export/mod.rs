//! `export`: one source file, made by filling a template's marked comments from the table.

use std::io::{self, Write};

use eight_circles::{Puzzle, Solution};

pub const TEMPLATES: &[(&str, &str)] = &[
    ("c", include_str!("submission.c")),
    ("rust", include_str!("submission.rs")),
    ("c-header", include_str!("eight_circles.h")),
];

pub fn run(template: &str, out: &mut impl Write) -> io::Result<()> {
    let each = |item: &dyn Fn(usize, Solution) -> String, separator| {
        let rows = Puzzle::default().solutions().enumerate();
        rows.map(|(index, row)| item(index, row)).collect::<Vec<_>>().join(separator)
    };
    let hex = |row| format!("0x{row}").replace(' ', "");
    let define = |index, row| format!("#define EIGHT_CIRCLES_ROW_{index} {}", hex(row));
    let source = template
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("/* @ROWS@ */", &each(&|_, row| hex(row), ", "))
        .replace("/* @ROW_DEFINES@ */", &each(&define, "\n"))
        .replace("/* @LINES@ */", &each(&|_, row| format!("\"{row}\\n\""), ", "));
    out.write_all(source.as_bytes())
}
