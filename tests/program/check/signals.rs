//! Signals to `check`, and what it leaves running.

use std::io::{BufRead, BufReader};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitOptions, kill_process, setrlimit, waitpid,
};

use super::*;
use crate::streams::without_hanging;

/// Starts `check` as a shell starts a job, with a signal ignored or not.
#[allow(unsafe_code)]
fn spawn(args: &str, faults: &[&str], signal: Signal, is_ignored: bool) -> Child {
    let mut command = solver::command(args, faults);
    let action = if is_ignored { libc::SIG_IGN } else { libc::SIG_DFL };
    // SAFETY: these are bare system calls, which may be made between `fork` and `exec`.
    unsafe {
        command.pre_exec(move || {
            libc::signal(signal.as_raw(), action);
            setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;
            Ok(())
        })
    };
    command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn send(check: &Child, signal: Signal) {
    kill_process(Pid::from_child(check), signal).unwrap();
}

fn wait_until(is_true: impl Fn() -> bool + Send + 'static) {
    without_hanging(move || {
        while !is_true() {
            thread::sleep(Duration::from_millis(1));
        }
    });
}

/// Has `test` start solvers with the fault that it is given, which leaves a child.
fn nothing_is_left_after(test: impl FnOnce(&str, &Path)) {
    let ids = tempfile::NamedTempFile::new().unwrap();
    test(&format!("child={}", ids.path().display()), ids.path());
    let ids = fs::read_to_string(ids).unwrap();
    assert!(ids.lines().count() >= 2);
    for id in ids.lines() {
        assert!(!Path::new("/proc").join(id).exists(), "process {id} is left");
    }
}

#[test]
fn nothing_is_left_after_an_exit_or_a_time_out() {
    for group in ["same-group", "own-group"] {
        nothing_is_left_after(|child, _| _ = judged("check --quick", &[child, group], 0));
        waiting(|seconds, tally| {
            let args = format!("check --timeout {seconds}");
            nothing_is_left_after(|child, _| _ = judged(&args, &[child, group, "hang", tally], 1));
        });
    }
}

#[test]
fn nothing_is_left_after_a_signal() {
    for signal in
        [Signal::INT, Signal::TERM, Signal::HUP, Signal::ALARM, Signal::USR1, Signal::XCPU]
    {
        nothing_is_left_after(|child, ids| {
            let mut check = spawn("check", &[child, "hang"], signal, false);
            let ids = ids.to_owned();
            wait_until(move || fs::metadata(&ids).unwrap().len() > 0);
            send(&check, signal);
            let status = without_hanging(move || check.wait().unwrap());
            assert_eq!(status.signal(), Some(signal.as_raw()));
        });
    }
}

/// The chatter fills a pipe, so the solver goes on only once `check` has finished starting it.
#[test]
fn nothing_runs_on_after_sigkill() {
    for args in ["check", "race"] {
        let ids = tempfile::NamedTempFile::new().unwrap();
        let child = format!("child={}", ids.path().display());
        let mut check = spawn(args, &["chatter", &child, "hang"], Signal::INT, false);
        let path = ids.path().to_owned();
        wait_until(move || fs::metadata(&path).unwrap().len() > 0);
        check.kill().unwrap();
        check.wait().unwrap();
        for id in fs::read_to_string(ids).unwrap().lines() {
            // A dead process has no program, even if nobody has waited for it.
            let program = Path::new("/proc").join(id).join("exe");
            wait_until(move || fs::read_link(&program).is_err());
        }
    }
}

/// Starts `check` on a solver that hangs in its first run only, and waits until it does.
fn first_run_hangs(
    args: &str,
    fault: &str,
    signal: Signal,
    is_ignored: bool,
) -> (Child, tempfile::TempDir) {
    let directory = tempfile::tempdir().unwrap();
    let mark = directory.path().join("mark");
    let check = spawn(args, &[&format!("hang-once={}", mark.display()), fault], signal, is_ignored);
    wait_until(move || mark.exists());
    (check, directory)
}

fn suspend_and_resume(check: &Child, signal: Signal) {
    send(check, signal);
    let (_, status) =
        waitpid(Some(Pid::from_child(check)), WaitOptions::UNTRACED).unwrap().unwrap();
    assert!(status.stopped(), "{status:?}");
    send(check, Signal::CONT);
}

fn assert_accepts(check: Child) {
    let run = Run::from(without_hanging(|| check.wait_with_output().unwrap()));
    assert_eq!(run.status, 0, "{run:?}");
}

/// The hang stands for the time that passes meanwhile.
#[test]
fn a_run_is_not_judged_if_check_was_suspended() {
    let (check, _mark) = first_run_hangs("check --quick", "", Signal::TSTP, false);
    suspend_and_resume(&check, Signal::TSTP);
    assert_accepts(check);

    // SIGSTOP does not kill the solver, so its run lasts to the time-out.
    waiting(|seconds, tally| {
        let args = format!("check --quick --timeout {seconds}");
        let (check, _mark) = first_run_hangs(&args, tally, Signal::TSTP, false);
        suspend_and_resume(&check, Signal::STOP);
        assert_accepts(check);
    });
}

/// No shell could resume it there, as under `ssh -t`.
#[test]
fn the_leader_of_a_session_is_not_suspended() {
    let directory = tempfile::tempdir().unwrap();
    let mark = directory.path().join("mark");
    let mut command = std::process::Command::new("setsid");
    command.args([PROGRAM, "check", "--quick", "--timeout=600"]).arg(&*solver::FAULTY);
    command.arg(format!("hang-once={}", mark.display()));
    let check = command.stdout(Stdio::piped()).spawn().unwrap();
    wait_until(move || mark.exists());
    send(&check, Signal::TSTP);
    assert_accepts(check);
}

/// The solver itself sends the signal that ends a suspension, so every run has one.
#[test]
fn a_check_that_is_suspended_in_every_try_gives_no_verdict() {
    let args = ["check", "--timeout=600", "sh", "-c", "kill -s CONT $PPID; sleep 0.1"];
    let run =
        Run::from(without_hanging(move || Command::new(PROGRAM).args(args).output().unwrap()));
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert_says(&run.err, &["this program was suspended in 5 tries"]);
}

#[test]
fn an_ignored_signal_stays_ignored() {
    waiting(|seconds, tally| {
        for signal in [Signal::HUP, Signal::INT] {
            let args = format!("check --quick --timeout {seconds}");
            let (check, _mark) = first_run_hangs(&args, tally, signal, true);
            send(&check, signal);
            suspend_and_resume(&check, Signal::STOP);
            assert_accepts(check);
        }
    });
}

/// The check itself never ends.
#[test]
fn each_group_is_printed_as_it_ends() {
    let mut check = spawn("check", &["hang-on=00000027"], Signal::INT, false);
    let mut lines = BufReader::new(check.stdout.take().unwrap()).lines();
    let first_line = without_hanging(move || lines.nth(1));
    send(&check, Signal::INT);
    check.wait().unwrap();
    assert_eq!(table_line(&first_line.unwrap().unwrap(), "judge"), "128 of 128 Accepted");
}

#[test]
#[ignore = "takes over 30 seconds"]
fn a_long_check_says_once_how_many_cases_are_done() {
    let output = solver::command("check", &["start=700"]).output();
    let run = Run::from(output.unwrap());
    let notice = run.err.strip_prefix("eight-circles: ").expect(&run.err);
    let (done, rest) = notice.split_once(' ').unwrap();
    assert!((1..129_386).contains(&done.parse::<u32>().unwrap()), "{run:?}");
    assert_eq!(rest, "of 129386 cases are done; `check --quick` makes only 20 runs\n");
}

#[test]
#[ignore = "takes over 30 seconds"]
fn the_notice_also_comes_while_a_hang_is_cut_down() {
    let run = Run::from(solver::command("check --quick --timeout 20", &["hang"]).output().unwrap());
    let notice =
        "eight-circles: 0 of 128 cases are done; a run has failed, and is being cut down\n";
    assert_eq!(run.err, notice);
}
