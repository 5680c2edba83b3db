//! Tries all 8! ways to fill the circles, and bakes those that obey the rules into the table.

use std::{env, error::Error, fs, path::Path};

#[path = "src/letter.rs"]
mod letter;
#[expect(dead_code, reason = "the library uses the rest")]
#[path = "src/packed.rs"]
mod packed;
#[path = "src/rules.rs"]
mod rules;

fn main() -> Result<(), Box<dyn Error>> {
    let mut solutions = Vec::new();
    for rank in 0..factorial(8) {
        let digits = permutation(rank);
        if rules::conflicts(digits).next().is_none() {
            solutions.push(digits);
        }
    }

    let directory = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    fs::write(Path::new(&directory).join("table.rs"), table_source(&solutions))?;

    if uses_sse2() {
        println!("cargo::rustc-cfg=sse2");
    }
    // The modules above are part of this script, so a change to them runs it again too.
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}

/// The permutation of 1 to 8 that has this rank in lexicographic order.
fn permutation(mut rank: usize) -> [u8; 8] {
    let mut unused = vec![1, 2, 3, 4, 5, 6, 7, 8];
    let mut digits = [0; 8];
    for digit in &mut digits {
        // Each choice for this circle stands for all the ways to fill the later ones.
        let ways_per_choice = factorial(unused.len() - 1);
        let choice = rank / ways_per_choice;
        *digit = unused.remove(choice);
        rank %= ways_per_choice;
    }
    digits
}

fn factorial(n: usize) -> usize {
    (1..=n).product()
}

/// The Rust source of the two constants that `src/table/mod.rs` includes.
fn table_source(solutions: &[[u8; 8]]) -> String {
    let mut set = phf_codegen::OrderedSet::new();
    let mut listed = String::new();
    for &digits in solutions {
        let row = packed::pack(digits);
        set.entry(row);
        listed += &format!("    {digits:?}, // packed: {row:#x}, or {row}\n");
    }

    let len = solutions.len();
    let table = set.build();
    // As a `const`, iterating the set compiles to the same code as iterating an array.
    format!(
        "const SOLUTIONS: [[u8; 8]; {len}] = [\n{listed}];\n\n\
         const TABLE: phf::OrderedSet<u32> = {table};\n"
    )
}

/// Whether the vector code is built: the target has SSE2, and the user has not asked to go without.
fn uses_sse2() -> bool {
    let cfg = |name: &str| env::var(format!("CARGO_CFG_{name}"));
    let is_x86_64 = cfg("TARGET_ARCH").is_ok_and(|arch| arch == "x86_64");
    let features = cfg("TARGET_FEATURE").unwrap_or_default();
    let has_sse2 = features.split(',').any(|feature| feature == "sse2");
    let wants_portable = cfg("EIGHT_CIRCLES_PORTABLE").is_ok();
    is_x86_64 && has_sse2 && !wants_portable
}
