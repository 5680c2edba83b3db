//! Builds the programs that race.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use eight_circles::Puzzle;

use crate::Result;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_eight-circles");
const BUILT: &str = env!("CARGO_TARGET_TMPDIR");

pub const FLOOR: &str = "read and write only";
pub const OURS: &str = "eight-circles";
pub const TINY: &str = "tiny-linux";
pub const C_EXPORT: &str = "C export";
pub const RUST_EXPORT: &str = "Rust export";
pub const TABLE: &str = "table, line by line";
pub const DFS: &str = "classic DFS, line by line";
pub const SCANF: &str = "table in C with scanf";
pub const EMPTY: &str = "empty static program";

pub struct Contender {
    pub name: &'static str,
    pub program: PathBuf,
    pub argument: Option<&'static str>,
}

/// The floor, our program, and then the rest. Any that cannot be built here is named and left out.
pub fn build() -> Result<Vec<Contender>> {
    const RUSTC: &str = "rustc -O --edition 2024";
    let plain = |name, program| Contender { name, program, argument: None };
    let mut contenders = vec![
        plain(FLOOR, compile(RUSTC, Path::new("benches/programs/floor.rs"))?),
        plain(OURS, PROGRAM.into()),
        plain(RUST_EXPORT, compile(RUSTC, &export("rust", "rust_export.rs")?)?),
        Contender { name: TABLE, program: env::current_exe()?, argument: Some("--table") },
        Contender { name: DFS, program: env::current_exe()?, argument: Some("--dfs") },
    ];

    let rows = Puzzle::default().solutions().map(|row| format!("0x{row},").replace(' ', ""));
    let with_rows = format!("cc -O2 -DROWS={}", rows.collect::<String>());
    for (name, built) in [
        (C_EXPORT, compile("cc -O2", &export("c", "c_export.c")?)),
        (SCANF, compile(&with_rows, Path::new("benches/programs/scanf.c"))),
        (TINY, tiny_linux()),
        (EMPTY, compile("cc -O2 -static -nostdlib -Wl,-n", Path::new("benches/programs/empty.c"))),
    ] {
        match built {
            Ok(program) => contenders.push(plain(name, program)),
            Err(error) => println!("Left out: {name}: {error}"),
        }
    }
    Ok(contenders)
}

pub fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}

fn export(language: &str, file: &str) -> Result<PathBuf> {
    let source = Path::new(BUILT).join(file);
    fs::write(&source, output_of(Command::new(PROGRAM).args(["export", language]))?)?;
    Ok(source)
}

fn compile(command: &str, source: &Path) -> Result<PathBuf> {
    let (compiler, args) = command.split_once(' ').ok_or("no arguments")?;
    let name = source.file_name().ok_or("no file name")?;
    let program = Path::new(BUILT).join(name).with_extension(env::consts::EXE_EXTENSION);
    output_of(Command::new(compiler).args(args.split(' ')).arg(source).arg("-o").arg(&program))?;
    Ok(program)
}

fn tiny_linux() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--target-dir", BUILT]);
    output_of(cargo.args(["--manifest-path", "examples/tiny-linux/Cargo.toml"]))?;
    Ok(Path::new(BUILT).join("release/tiny-linux"))
}
