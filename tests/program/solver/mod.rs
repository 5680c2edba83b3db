//! Builds `faulty.rs`, and has the program judge it.

use std::panic::{self, RefUnwindSafe};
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

/// `args` are the program's, separated by spaces. Unless they give a time-out, it is one that no
/// busy machine reaches.
pub fn command(args: &str, faults: &[&str]) -> Command {
    let mut words: Vec<_> = args.split(' ').collect();
    if !words.contains(&"--timeout") {
        words.insert(1, "--timeout=600");
    }
    let mut command = Command::new(PROGRAM);
    command.args(words).arg(&*FAULTY).args(faults);
    command
}

/// For a test that waits for a time-out. It is told for how many seconds, and given a fault that
/// tallies the solver's runs. A short wait keeps the tests quick, but on a busy machine it may stop a
/// run that had more to do. Only a test that fails after that is tried again, with a long one.
pub fn waiting(test: impl Fn(f64, &str) + RefUnwindSafe) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let tally = format!("tally={}", file.path().display());
    if let Err(failure) = panic::catch_unwind(|| test(0.5, &tally)) {
        let marks = fs::read_to_string(&file).unwrap();
        let has_run_out = marks.is_empty() || !marks.replace("+-", "").is_empty();
        if !has_run_out {
            panic::resume_unwind(failure);
        }
        test(20.0, &tally);
    }
}

/// On a busy machine any check may be slow enough for this notice.
pub fn is_notice(line: &str) -> bool {
    line.contains(" cases are done; ")
}

/// The output of a run that must end with this status and leave no file and no message.
pub fn judged(args: &str, faults: &[&str], status: i32) -> String {
    let temporary = tempfile::tempdir().unwrap();
    let run = Run::from(command(args, faults).env("TMPDIR", temporary.path()).output().unwrap());
    let messages = run.err.lines().filter(|line| !is_notice(line)).count();
    assert_eq!((run.status, messages), (status, 0), "{faults:?}\n{}{}", run.out, run.err);
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    // The last line of a check names the faults, so it would hold words that a test looks for.
    run.out.split("\nChecked the program ").next().unwrap().into()
}

/// As [`judged`], and also the input of each run.
pub fn logged(args: &str, faults: &[&str], status: i32) -> (String, Vec<String>) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let output =
        judged(args, &[faults, &[&format!("log={}", log.path().display())]].concat(), status);
    let log = fs::read_to_string(log).unwrap();
    (output, log.split_terminator("\n\n").map(|input| format!("{input}\n")).collect())
}

/// As [`judged`], where the first fault needs a file in which to count its runs.
pub fn counted(args: &str, faults: &[&str], status: i32) -> String {
    let counter = tempfile::NamedTempFile::new().unwrap();
    let first = format!("{}={}", faults[0], counter.path().display());
    judged(args, &[&[&*first], &faults[1..]].concat(), status)
}

/// The rest of the table's line that starts with this name, with single spaces.
pub fn table_line(output: &str, name: &str) -> String {
    let rest = output.lines().find_map(|line| line.strip_prefix(name)).expect(output);
    rest.split_whitespace().collect::<Vec<_>>().join(" ")
}
