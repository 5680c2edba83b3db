//! Tries all 8! ways to fill the circles and bakes those that keep the rules into the table.

use std::{env, error::Error, fs, path::Path};

#[expect(dead_code, reason = "the library uses the rest")]
#[path = "src/packed.rs"]
mod packed;
#[expect(dead_code, reason = "the library uses the rest")]
#[path = "src/rules.rs"]
mod rules;

fn main() -> Result<(), Box<dyn Error>> {
    // The files above are part of this script, so a change to them runs it again too.
    println!("cargo::rerun-if-changed=build.rs");

    // One short name for the condition under which the vector code is built.
    let cfg = |name| env::var(format!("CARGO_CFG_{name}"));
    let has_sse2 = cfg("TARGET_FEATURE").is_ok_and(|all| all.split(',').any(|one| one == "sse2"));
    if cfg("TARGET_ARCH")? == "x86_64" && has_sse2 && cfg("EIGHT_CIRCLES_PORTABLE").is_err() {
        println!("cargo::rustc-cfg=sse2");
    }

    let (mut table, mut listed) = (phf_codegen::OrderedSet::new(), Vec::new());
    for digits in (0..factorial(8)).map(permutation) {
        if rules::conflicts(digits).next().is_none() {
            let row = packed::pack(digits);
            table.entry(row);
            listed.push(format!("    {digits:?}, // packed: {row:#x}, or {row}\n"));
        }
    }

    // As a `const`, iterating the set compiles to the same code as iterating an array.
    let (len, listed, table) = (listed.len(), listed.concat(), table.build());
    let source = format!(
        "const SOLUTIONS: [[u8; 8]; {len}] = [\n{listed}];\n\n\
         const TABLE: phf::OrderedSet<u32> = {table};\n"
    );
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
