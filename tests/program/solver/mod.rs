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
    // On a busy machine any solver may be slow enough for the notice of a long wait.
    let messages = run.err.lines().filter(|line| !line.contains("the rest will take")).count();
    assert_eq!((run.status, messages), (status, 0), "{faults:?}\n{}{}", run.out, run.err);
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    run.out
}

/// As [`judged`], and also the input of each run.
pub fn logged(args: &str, faults: &[&str], status: i32) -> (String, Vec<String>) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let output =
        judged(args, &[faults, &[&format!("log={}", log.path().display())]].concat(), status);
    let log = fs::read_to_string(log).unwrap();
    (output, log.split_terminator("\n\n").map(|input| format!("{input}\n")).collect())
}

/// As [`judged`], for a solver that is wrong in just one run: its first of so many cases or more.
pub fn wrong_once(args: &str, cases: usize) -> String {
    let directory = tempfile::tempdir().unwrap();
    let once = format!("once={}", directory.path().join("done").display());
    judged(args, &[&once, &format!("from-count={cases}")], 1)
}

/// The rest of the table's row that starts with this name, with single spaces.
pub fn row(output: &str, name: &str) -> String {
    let rest = output.lines().find_map(|line| line.strip_prefix(name)).expect(output);
    rest.split_whitespace().collect::<Vec<_>>().join(" ")
}
