//! Runs with a terminal as a standard stream.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use rustix::pty::{self, OpenptFlags};
use rustix::termios::{Winsize, tcsetwinsize};

use crate::process::Process;
use crate::{PROGRAM, Run, solver};

/// The side of the keyboard and the screen, and the side of the program.
fn open() -> (File, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let user = pty::openpt(flags).unwrap();
    pty::unlockpt(&user).unwrap();
    let program = pty::ioctl_tiocgptpeer(&user, flags).unwrap();
    (user.into(), program.into())
}

/// Runs a program that must end once this has been typed.
pub fn typed(program: impl AsRef<Path>, keys: &str) -> Run {
    let (mut keyboard, terminal) = open();
    keyboard.write_all(keys.as_bytes()).unwrap();
    let mut command = Command::new(program.as_ref());
    Process::start(command.stdin(terminal).stdout(Stdio::piped()).stderr(Stdio::piped())).finish()
}

#[test]
fn a_terminal_is_told_what_to_type() {
    let run = typed(PROGRAM, "7，3 1 4 5 8 0 0\n\x04");
    assert_eq!((run.status, run.out.as_str()), (0, "Case 1: 7 3 1 4 5 8 6 2\n"));
    assert!(run.err.starts_with("eight-circles: type the number of cases"), "{run:?}");
}

#[test]
fn at_a_terminal_the_last_case_ends_the_run() {
    for (keys, answers) in [("0\n", ""), ("1\n7 0 0 0 0 0 0 0\n", "Case 1: Not unique\n")] {
        let run = typed(PROGRAM, keys);
        assert_eq!((run.status, run.out.as_str()), (0, answers));
    }
}

#[test]
fn check_shows_its_progress_within_a_narrow_terminal() {
    let (mut screen, terminal) = open();
    tcsetwinsize(&screen, Winsize { ws_row: 24, ws_col: 30, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    let mut check =
        Process::start(solver::command("check", &[]).stdout(Stdio::null()).stderr(terminal));
    let mut shown = Vec::new();
    // A terminal that nobody holds any more gives an error in place of an end.
    let _ = screen.read_to_end(&mut shown);
    assert!(check.wait().success());
    let shown = String::from_utf8(shown).unwrap();
    assert!(shown.contains("impossible") && shown.contains('%'), "{shown:?}");
    assert!(shown.split('\r').all(|line| line.len() < 30 || solver::is_notice(line)), "{shown:?}");
    assert!(shown.ends_with(" \r"), "{shown:?}");
    assert_eq!(shown.contains('\n'), solver::is_notice(&shown), "{shown:?}");
}
