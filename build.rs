//! Tries all 8! ways to fill the circles and bakes those that keep the rules into the table.

use std::{env, error::Error, fs, path::Path};

#[path = "src/rules.rs"]
mod rules;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=src/rules.rs");

    let mut table = phf_codegen::OrderedSet::new();
    for digits in (0..factorial(8)).map(permutation) {
        if rules::conflicts(digits).next().is_none() {
            table.entry(row(digits));
        }
    }

    // As a `const`, iterating the set compiles to the same code as iterating an array.
    let source = format!("const TABLE: phf::OrderedSet<u32> = {};\n", table.build());
    let directory = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    Ok(fs::write(Path::new(&directory).join("table.rs"), source)?)
}

fn factorial(n: usize) -> usize {
    (1..=n).product()
}

/// The permutation of 1 to 8 that has this rank in lexicographic order.
fn permutation(rank: usize) -> [u8; 8] {
    let mut unused: Vec<u8> = (1..=8).collect();
    std::array::from_fn(|circle| unused.remove(rank / factorial(7 - circle) % (8 - circle)))
}

/// Packs a board as `src/table/mod.rs` describes.
fn row(digits: [u8; 8]) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|circle| digits[circle] | digits[circle + 4] << 4))
}
