//! Builds `faulty.rs`, and has the program judge it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use crate::{PROGRAM, Run};

pub static FAULTY: LazyLock<PathBuf> = LazyLock::new(|| build("tests/program/solver/faulty.rs"));

pub fn build(source: &str) -> PathBuf {
    let name = Path::new(source).with_extension(env::consts::EXE_EXTENSION);
    let name = name.file_name().unwrap();
    let directory = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--edition=2024", source, "--out-dir"]).arg(directory.path());
    assert!(rustc.status().unwrap().success());
    // Renamed into place, since another test process may be running the last build.
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::rename(directory.path().join(name), &program).unwrap();
    program
}

/// `args` are the program's, separated by spaces.
pub fn command(args: &str, faults: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(args.split(' ')).arg(&*FAULTY).args(faults);
    command
}

/// The output of a run that must end with this status and leave no file and no message.
pub fn judged(args: &str, faults: &[&str], status: i32) -> String {
    let temporary = tempfile::tempdir().unwrap();
    let run = Run::from(command(args, faults).env("TMPDIR", temporary.path()).output().unwrap());
    assert_eq!((run.status, run.err.as_str()), (status, ""), "{faults:?}\n{}", run.out);
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    run.out
}

/// The rest of the table's row that starts with this name, with single spaces.
pub fn row(output: &str, name: &str) -> String {
    let rest = output.lines().find_map(|line| line.strip_prefix(name)).expect(output);
    rest.split_whitespace().collect::<Vec<_>>().join(" ")
}
