//! `export`: one source file, made by filling a template's marked comments from the table.

use std::io::{self, Write};

use eight_circles::Puzzle;

pub const TEMPLATES: &[(&str, &str)] = &[
    ("c", include_str!("submission.c")),
    ("rust", include_str!("submission.rs")),
    ("c-header", include_str!("eight_circles.h")),
];

pub fn run(template: &str, out: &mut impl Write) -> io::Result<()> {
    let mut rows = Vec::new();
    let mut defines = Vec::new();
    for (index, solution) in Puzzle::default().solutions().enumerate() {
        let row = format!("0x{solution}").replace(' ', "");
        defines.push(format!("#define EIGHT_CIRCLES_ROW_{index} {row}"));
        rows.push(format!("\"{solution}\\n\""));
    }
    let source = template
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("/* @ROWS@ */", &rows.join(", "))
        .replace("/* @ROW_DEFINES@ */", &defines.join("\n"));
    out.write_all(source.as_bytes())
}
