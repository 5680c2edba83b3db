//! The real binary, run as its users run it.

mod arguments;
mod check;
mod export;
mod fixtures;
mod generate;
mod input;
mod process;
mod race;
mod recipe;
#[path = "../search/mod.rs"]
mod search;
mod solve;
mod solver;
mod streams;
#[cfg(target_os = "linux")]
mod terminal;

use assert_cmd::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_eight-circles");

#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl From<std::process::Output> for Run {
    fn from(output: std::process::Output) -> Self {
        Self {
            status: output.status.code().expect("killed by a signal"),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// Runs the program with arguments that are separated by single spaces.
fn run(args: &str) -> Run {
    Command::new(PROGRAM).args(args.split(' ')).output().unwrap().into()
}

/// The output of a run that must succeed in silence.
fn printed(args: &str) -> String {
    let run = run(args);
    assert_eq!((run.status, run.err.as_str()), (0, ""), "{args}");
    run.out
}

/// Runs a program with a regular file as its standard input.
fn pipe(program: impl AsRef<std::ffi::OsStr>, input: impl AsRef<[u8]>) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    std::process::Command::new(program).stdin(file.reopen().unwrap()).output().unwrap().into()
}

fn answer(input: impl AsRef<[u8]>) -> Run {
    pipe(PROGRAM, input)
}

/// The puzzles that `generate` prints.
fn generated(args: &str) -> Vec<[u8; 8]> {
    let text = printed(&format!("generate {args}"));
    let (count, lines) = text.split_once('\n').unwrap();
    let puzzles: Vec<_> = lines.lines().map(values).collect();
    assert_eq!(count, puzzles.len().to_string());
    puzzles
}

fn values(line: &str) -> [u8; 8] {
    Vec::from_iter(line.split(' ').map(|value| value.parse().unwrap())).try_into().unwrap()
}

fn spaced(values: [u8; 8]) -> String {
    values.map(|value| value.to_string()).join(" ")
}

/// The judge's answer, by search.
fn searched(values: [u8; 8]) -> String {
    match search::solutions(values)[..] {
        [] => "No answer".into(),
        [solution] => spaced(solution),
        _ => "Not unique".into(),
    }
}
