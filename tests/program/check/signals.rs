//! Signals to `check`, and what it leaves running.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::Stdio;

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, kill_process, setrlimit, waitid,
};
use tempfile::{NamedTempFile, TempDir};

use super::*;
use crate::process::{Process, wait_until, without_hanging};

/// Starts `check` as a shell starts a job, with a signal ignored or not.
#[allow(unsafe_code)]
fn spawn(args: &str, faults: &[&str], signal: Signal, is_ignored: bool) -> Process {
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
    Process::start(command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()))
}

fn send(check: &Process, signal: Signal) {
    kill_process(Pid::from_child(check), signal).unwrap();
}

/// The ids of solvers and of the children that they leave. Those that still run are killed at the end.
struct Family(NamedTempFile);

impl Family {
    fn new() -> Self {
        Self(NamedTempFile::new().unwrap())
    }

    /// The fault that leaves a child, and writes both ids at once.
    fn fault(&self) -> String {
        format!("child={}", self.0.path().display())
    }

    fn ids(&self) -> Vec<Pid> {
        let ids = fs::read_to_string(&self.0).unwrap();
        ids.lines().map(|id| Pid::from_raw(id.parse().unwrap()).unwrap()).collect()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        for id in self.ids().into_iter().filter(|&id| is_running_solver(id)) {
            let _ = kill_process(id, Signal::KILL);
        }
    }
}

/// A dead process has no program, even if nobody has waited for it.
fn is_running_solver(id: Pid) -> bool {
    let program = fs::read_link(format!("/proc/{}/exe", id.as_raw_nonzero()));
    program.is_ok_and(|program| program.to_string_lossy().contains("faulty"))
}

fn nothing_is_left_after(test: impl FnOnce(&str, &Family)) {
    let family = Family::new();
    test(&family.fault(), &family);
    assert!(family.ids().len() >= 2);
    for id in family.ids().into_iter().map(Pid::as_raw_nonzero) {
        assert!(!Path::new(&format!("/proc/{id}")).exists(), "process {id} is left");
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
        nothing_is_left_after(|child, family| {
            let mut check = spawn("check", &[child, "hang"], signal, false);
            wait_until(|| !family.ids().is_empty());
            send(&check, signal);
            assert_eq!(check.wait().signal(), Some(signal.as_raw()));
        });
    }
}

/// The chatter fills a pipe, so the solver goes on only once `check` has finished starting it.
#[test]
fn nothing_runs_on_after_sigkill() {
    for args in ["check", "race"] {
        let family = Family::new();
        let mut check = spawn(args, &["chatter", &family.fault(), "hang"], Signal::INT, false);
        wait_until(|| !family.ids().is_empty());
        check.kill().unwrap();
        check.wait();
        wait_until(|| !family.ids().into_iter().any(is_running_solver));
    }
}

/// The faults of a solver that sends these signals to `check` in its first run only, and then hangs. The
/// hang stands for the time that passes meanwhile. A signal from the test could come before the solver
/// had counted that run, or after its time-out.
fn signalling(signals: &[Signal], directory: &TempDir) -> [String; 2] {
    let numbers = Vec::from_iter(signals.iter().map(|signal| signal.as_raw().to_string()));
    let counter = directory.path().join("runs");
    [format!("hang-once={}", counter.display()), format!("signals={}", numbers.join(","))]
}

fn resume(check: &Process) {
    // If it has ended instead, it is left for its `Process` to wait for.
    let options = WaitIdOptions::STOPPED | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    let id = Pid::from_child(check);
    let is_stopped = move || waitid(WaitId::Pid(id), options).unwrap().unwrap().stopped();
    assert!(without_hanging(is_stopped));
    send(check, Signal::CONT);
}

fn assert_accepts(check: Process) {
    let run = check.finish();
    assert_eq!(run.status, 0, "{run:?}");
}

#[test]
fn a_run_is_not_judged_if_check_was_suspended() {
    let directory = tempfile::tempdir().unwrap();
    let [once, signals] = signalling(&[Signal::TSTP], &directory);
    let check = spawn("check --quick", &[&once, &signals], Signal::TSTP, false);
    resume(&check);
    assert_accepts(check);

    // SIGSTOP does not kill the solver, so its run lasts to the time-out.
    waiting(|seconds, tally| {
        let directory = tempfile::tempdir().unwrap();
        let [once, signals] = signalling(&[Signal::STOP], &directory);
        let args = format!("check --quick --timeout {seconds}");
        let check = spawn(&args, &[&once, &signals, tally], Signal::TSTP, false);
        resume(&check);
        assert_accepts(check);
    });
}

/// No shell could resume it there, as under `ssh -t`.
#[test]
fn the_leader_of_a_session_is_not_suspended() {
    let directory = tempfile::tempdir().unwrap();
    let mut command = std::process::Command::new("setsid");
    command.args([PROGRAM, "check", "--quick", "--timeout=600"]).arg(&*solver::FAULTY);
    command.args(signalling(&[Signal::TSTP], &directory));
    assert_accepts(Process::start(command.stdout(Stdio::piped())));
}

/// The solver itself sends the signal that ends a suspension, so every run has one.
#[test]
fn a_check_that_is_suspended_in_every_try_gives_no_verdict() {
    let mut check = std::process::Command::new(PROGRAM);
    check.args(["check", "--timeout=600", "sh", "-c", "kill -s CONT $PPID; sleep 0.1"]);
    let run = Process::start(check.stdout(Stdio::piped()).stderr(Stdio::piped())).finish();
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert_says(&run.err, &["this program was suspended in 5 tries"]);
}

#[test]
fn an_ignored_signal_stays_ignored() {
    waiting(|seconds, tally| {
        for signal in [Signal::HUP, Signal::INT] {
            let directory = tempfile::tempdir().unwrap();
            let [once, signals] = signalling(&[signal, Signal::STOP], &directory);
            let args = format!("check --quick --timeout {seconds}");
            let check = spawn(&args, &[&once, &signals, tally], signal, true);
            resume(&check);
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
    check.wait();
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
