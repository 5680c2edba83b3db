//! `export`: one source file, made by filling a template's marked comments from the table.

use std::io::{self, Write};

use eight_circles::{Puzzle, Solution};

pub const TEMPLATES: &[(&str, &str)] = &[
    ("c", include_str!("submission.c")),
    ("rust", include_str!("submission.rs")),
    ("c-header", include_str!("eight_circles.h")),
];

pub fn run(template: &str, out: &mut impl Write) -> io::Result<()> {
    let each = |item: &dyn Fn(Solution) -> String, separator| {
        Puzzle::default().solutions().map(item).collect::<Vec<_>>().join(separator)
    };
    let hex = |solution| format!("0x{solution}").replace(' ', "");
    let source = template
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("/* @ROWS@ */", &each(&hex, ", "))
        .replace(
            "/* @ROW_TESTS@ */",
            &each(&|row| format!("EIGHT_CIRCLES_ROW({})", hex(row)), "\n    "),
        )
        .replace("/* @LINES@ */", &each(&|row| format!("\"{row}\\n\""), ", "));
    out.write_all(source.as_bytes())
}
