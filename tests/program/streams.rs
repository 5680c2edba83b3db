use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::{PROGRAM, Run, run};

pub fn spawn(program: impl AsRef<OsStr>, args: &[&str]) -> Child {
    let mut command = Command::new(program);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Turns a hang into a failure.
pub fn without_hanging<T: Send + 'static>(test: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(test()));
    receiver.recv_timeout(Duration::from_secs(120)).unwrap()
}

/// Runs a program that must exit without waiting for its input to be closed.
pub fn with_input_open(program: impl AsRef<OsStr>, text: &str) -> Run {
    let mut child = spawn(program, &[]);
    let mut input = child.stdin.take().unwrap();
    input.write_all(text.as_bytes()).unwrap();
    without_hanging(|| child.wait_with_output().unwrap().into())
}

#[test]
fn it_answers_each_line_at_once_and_exits_with_its_input_open() {
    for end in ["\n", "\r"] {
        without_hanging(move || {
            let mut child = spawn(PROGRAM, &[]);
            let mut input = child.stdin.take().unwrap();
            let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
            write!(input, "2{end}7 0 0 0 0 0 0 0{end}1 0 0").unwrap();
            assert_eq!(lines.next().unwrap().unwrap(), "Case 1: Not unique");
            write!(input, " 0 0 0 0 0{end}").unwrap();
            assert_eq!(lines.next().unwrap().unwrap(), "Case 2: No answer");
            assert!(child.wait().unwrap().success());
        });
    }
}

#[test]
fn a_count_of_zero_or_ctrl_z_ends_the_run_with_its_input_open() {
    for (text, out) in [
        ("0\n", ""),
        ("00000\n", ""),
        ("7 0 0 0 0 0 0 0\x1a", "Case 1: Not unique\n"),
        ("70000000\x1a", "Case 1: Not unique\n"),
    ] {
        let expected = Run { status: 0, out: out.into(), err: String::new() };
        assert_eq!(with_input_open(PROGRAM, text), expected);
    }
}

#[test]
fn a_pipe_is_warned_of_only_as_far_as_it_was_read() {
    let run = with_input_open(PROGRAM, "0\n\nx");
    assert!(run.status == 0 && run.err.contains("<stdin>:3: warning: "), "{run:?}");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for args in [&[][..], &["generate", "--count", "18446744073709551615"]] {
        without_hanging(move || {
            let mut child = spawn(PROGRAM, args);
            let mut input = child.stdin.take().unwrap();
            thread::spawn(move || while input.write_all(b"7 0 0 0 0 0 0 0\n").is_ok() {});
            child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
            let run = Run::from(child.wait_with_output().unwrap());
            assert_eq!((run.status, run.err.as_str()), (0, ""));
        });
    }
}

#[test]
fn an_unreadable_file_is_named_with_the_reason() {
    for (path, shown) in [("no-such.in", "no-such.in"), ("tests", "tests"), ("a\nb", r"a\nb")] {
        let run = run(path);
        assert_eq!((run.status, run.err.lines().count()), (1, 1));
        assert!(run.err.starts_with(&format!("eight-circles: {shown}: ")), "{run:?}");
        assert!(run.err.contains("os error"), "{run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for args in ["examples/sample.in", "--help", "solve 73145800", "export c", "generate"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = Command::new(PROGRAM).args(args.split(' ')).stdout(full).output().unwrap();
        let run = Run::from(output);
        assert!(run.status == 1 && run.err.contains("No space left on device"), "{run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join(OsStr::from_bytes(b"\xff.in"));
    std::fs::write(&path, "7 0 0 0 0 0 0 0\nx").unwrap();
    let run = Run::from(Command::new(PROGRAM).arg(path).output().unwrap());
    assert_eq!(run.out, "Case 1: Not unique\n");
    assert!(run.err.contains(r"/\xff.in:2: "), "{run:?}");
}
