//! Builds the programs that a benchmark times.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::program::{PROGRAM, output_of};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub const BUILT: &str = env!("CARGO_TARGET_TMPDIR");

pub fn export(language: &str, file: &str) -> Result<PathBuf> {
    let source = Path::new(BUILT).join(file);
    fs::write(&source, output_of(Command::new(PROGRAM).args(["export", language]))?)?;
    Ok(source)
}

pub fn compile(command: &str, source: &Path) -> Result<PathBuf> {
    let (compiler, args) = command.split_once(' ').ok_or("no arguments")?;
    let name = source.file_name().ok_or("no file name")?;
    let program = Path::new(BUILT).join(name).with_extension(env::consts::EXE_EXTENSION);
    output_of(Command::new(compiler).args(args.split(' ')).arg(source).arg("-o").arg(&program))?;
    Ok(program)
}
