//! Builds the programs that race.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use eight_circles::Puzzle;

use crate::common::build::{BUILT, compile, export};
use crate::common::program::{PROGRAM, output_of};
use crate::common::solvers;
use crate::{Result, line_by_line};

/// Makes this benchmark's executable answer with one of [`solvers::ALL`].
pub const SOLVER_OPTION: &str = "--solver";

pub const FLOOR: &str = "floor: read and write only";
pub const OURS: &str = "eight-circles";
pub const STATIC: &str = "eight-circles, static build";
pub const TINY: &str = "tiny-linux";
pub const C_EXPORT: &str = "C export";
pub const RUST_EXPORT: &str = "Rust export";
pub const SCANF: &str = "table in C with scanf";
pub const EMPTY: &str = "empty static program";

pub struct Contender {
    pub name: String,
    pub program: PathBuf,
    pub args: Vec<&'static str>,
}

/// The floor, our program, and then the rest. Any that cannot be built here is named and left out.
pub fn build() -> Result<Vec<Contender>> {
    const RUSTC: &str = "rustc -O --edition 2024";
    const STATIC_FLAGS: &str = "-C target-feature=+crt-static -C relocation-model=static";
    let plain = |name: &str, program| Contender { name: name.into(), program, args: Vec::new() };
    let floor = compile(RUSTC, Path::new("benches/programs/floor.rs"))?;
    let mut contenders = vec![plain(FLOOR, floor), plain(OURS, PROGRAM.into())];

    let rows = Puzzle::default().solutions().map(|row| format!("0x{row},").replace(' ', ""));
    let with_rows = format!("cc -O2 -DROWS={}", rows.collect::<String>());
    for (name, built) in [
        (STATIC, cargo_build(".", "eight-circles", STATIC_FLAGS)),
        (TINY, cargo_build("examples/tiny-linux", "tiny-linux", "")),
        (C_EXPORT, compile("cc -O2", &export("c", "c_export.c")?)),
        (RUST_EXPORT, compile(RUSTC, &export("rust", "rust_export.rs")?)),
        (SCANF, compile(&with_rows, Path::new("benches/programs/scanf.c"))),
        (EMPTY, compile("cc -O2 -static -nostdlib -Wl,-n", Path::new("benches/programs/empty.c"))),
    ] {
        match built {
            Ok(program) => contenders.push(plain(name, program)),
            Err(error) => println!("Left out: {name}: {error}"),
        }
    }
    for &(name, _) in solvers::ALL {
        contenders.push(Contender {
            name: line_by_line::name(name),
            program: env::current_exe()?,
            args: vec![SOLVER_OPTION, name],
        });
    }
    Ok(contenders)
}

fn cargo_build(package: &str, program: &str, flags: &str) -> Result<PathBuf> {
    let target = Path::new(BUILT).join(format!("{program}-build"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(package).env("RUSTFLAGS", flags);
    output_of(cargo.args(["build", "--quiet", "--release", "--target-dir"]).arg(&target))?;
    Ok(target.join("release").join(program))
}
