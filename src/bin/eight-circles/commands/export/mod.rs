//! `export`: one source file, made by filling a template's marked comments from the table.

use std::io::{self, Write};

use eight_circles::{Puzzle, Solution};

pub const TEMPLATES: &[(&str, &str)] = &[
    ("c", include_str!("submission.c")),
    ("rust", include_str!("submission.rs")),
    ("c-header", include_str!("eight_circles.h")),
];

pub fn run(template: &str, out: &mut impl Write) -> io::Result<()> {
    let each = |item: fn(Solution) -> String| {
        Puzzle::default().solutions().map(item).collect::<Vec<_>>().join(", ")
    };
    let source = template
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("/* @ROWS@ */", &each(|row| format!("0x{row}").replace(' ', "")))
        .replace("/* @LINES@ */", &each(|row| format!("\"{row}\\n\"")));
    out.write_all(source.as_bytes())
}
