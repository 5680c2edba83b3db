mod judge_runs;
mod large_runs;
mod reports;
#[cfg(target_os = "linux")]
mod signals;

use std::sync::LazyLock;

use crate::solver::{self, counted, judged, logged, table_line, waiting};
use crate::*;

/// The inputs of a whole check. No board obeys the other rules with one digit in A and H, so this
/// solver's fault changes no answer.
static ALL_RUNS: LazyLock<Vec<String>> = LazyLock::new(|| logged("check", &["repeat=AH"], 0).1);

/// The report and the inputs of a quick check of a right solver.
static QUICK: LazyLock<(String, Vec<String>)> = LazyLock::new(|| logged("check --quick", &[], 0));

fn failed(faults: &[&str]) -> String {
    judged("check", faults, 1)
}

fn failed_quickly(faults: &[&str]) -> String {
    judged("check --quick", faults, 1)
}

/// The puzzles of the input that is shown, after checking the output that is said to be expected.
fn shown_input(report: &str) -> Vec<[u8; 8]> {
    let parts: Vec<_> =
        report.split_once(" on this input:\n\n").expect(report).1.split("\n\n").collect();
    assert_eq!(format!("Expected:\n{}", answer(parts[0]).out.trim_end()), parts[1]);
    parts[0].lines().skip(1).map(values).collect()
}

fn number_after(words: &str, report: &str) -> usize {
    let rest = report.split_once(words).expect(report).1;
    rest.split([' ', '.', ':']).next().unwrap().parse().unwrap()
}

fn assert_says(report: &str, parts: &[&str]) {
    for part in parts {
        assert!(report.contains(part), "{part:?} is not in:\n{report}");
    }
}

#[test]
fn the_example_is_accepted_on_every_group() {
    let example = solver::build("examples/dfs.rs");
    let output = Command::new(PROGRAM).args(["check", "--timeout=600"]).arg(example).output();
    let run = Run::from(output.unwrap());
    assert!(run.status == 0 && run.err.lines().all(solver::is_notice), "{run:?}");
    for (name, cases) in [
        ("judge", 128),
        ("unique", 960),
        ("ambiguous", 31),
        ("impossible", 107_542),
        ("conflicting", 462 + 260 + 10_000),
        ("mixed", 3 + 10_000),
    ] {
        assert_eq!(table_line(&run.out, name), format!("{cases} of {cases} Accepted"));
    }
    assert_says(
        &run.out,
        &["Accepted on all 129386 cases", "every puzzle whose givens break no rule"],
    );
    assert!(!run.out.contains("went on in"));
}

#[test]
fn crlf_and_standard_error_are_no_fault_and_options_after_two_dashes_are_the_solvers() {
    judged("check --quick --", &["end=\r\n", "chatter", "--timeout", "--help"], 0);
}

#[test]
fn one_wrong_puzzle_is_found_and_counted() {
    let puzzle = [0, 0, 0, 3, 0, 0, 8, 2];
    let mut group = generated("--all --kind impossible");
    group.sort_by_key(|puzzle| puzzle.iter().filter(|&&value| value != 0).count());
    let passed = group.iter().position(|&other| other == puzzle).unwrap();

    for (fault, verdict) in [("wrong", "Wrong answer"), ("crash", "Runtime error")] {
        let report = failed(&[&format!("{fault}=00030082")]);
        assert_eq!(table_line(&report, "impossible"), format!("{passed} of 107542 {verdict}"));
        assert_eq!(shown_input(&report), [puzzle]);
        assert!(!report.contains("fixed file name"), "{report}");
    }
}

#[test]
fn no_case_of_a_failed_run_has_passed_unless_that_was_seen() {
    let report = failed(&["status=1"]);
    assert_eq!(table_line(&report, "judge"), "0 of 128 Runtime error");
    for name in ["unique", "ambiguous", "impossible", "conflicting", "mixed"] {
        assert!(table_line(&report, name).starts_with("0 of "), "{report}");
    }
}

#[test]
fn a_hang_on_one_puzzle_is_traced_to_it() {
    waiting(|seconds, tally| {
        let report = judged(&format!("check --timeout {seconds}"), &["hang-on=00000027", tally], 1);
        assert_says(&report, &["Time limit exceeded on"]);
        assert_eq!(shown_input(&report), [[0, 0, 0, 0, 0, 0, 2, 7]]);
    });
}

/// The report names the solver's arguments, so these make it larger than any buffer.
#[test]
#[cfg(target_os = "linux")]
fn a_verdict_keeps_its_status_when_the_output_is_closed() {
    let long = "x".repeat(70_000);
    for args in ["check --quick", "race --kind unique --count 1"] {
        for (fault, status) in [("no-flush", 1), ("no-fault", 0)] {
            let (_, unread) = rustix::pipe::pipe_with(rustix::pipe::PipeFlags::CLOEXEC).unwrap();
            let ended = solver::command(args, &[fault, &long]).stdout(unread).status();
            assert_eq!(ended.unwrap().code(), Some(status), "{args} {fault}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failure_keeps_its_status_when_the_disk_is_full() {
    for args in ["check --quick", "race --count 1", "race --count 1 --export-csv /dev/full"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let run = Run::from(solver::command(args, &["no-flush"]).stdout(full).output().unwrap());
        assert!(run.status == 1 && run.err.contains("No space left"), "{run:?}");
    }
}

#[test]
fn a_solver_that_always_hangs_is_run_twice() {
    waiting(|seconds, tally| {
        let (report, runs) = logged(&format!("check --timeout {seconds}"), &["hang", tally], 1);
        assert_eq!(table_line(&report, "judge"), "0 of 128 Time limit exceeded");
        assert_eq!(table_line(&report, "mixed"), "0 of 10003 not run");
        assert_eq!(runs.len(), 2);
    });
}

#[test]
fn a_fault_that_does_not_repeat_is_called_so() {
    let report = counted("check --quick", &["once"], 1);
    assert_says(&report, &["Wrong answer on this input", "only now and then"]);
    assert!(!report.contains("state"), "{report}");
}

#[test]
fn conflicts_are_blamed_alone_only_once_all_else_has_passed() {
    const ALONE: &str = "Only conflicting givens fail";
    const UNKNOWN: &str = "not all were tried";

    // This puzzle comes in the last run, so no deadline can keep any other from passing.
    let puzzles: Vec<_> = ALL_RUNS.iter().flat_map(|input| input.lines().skip(1)).collect();
    let last_conflict = puzzles.iter().rfind(|line| search::kind(values(line)) == "conflicting");
    assert_says(&failed(&[&format!("wrong={}", last_conflict.unwrap())]), &[ALONE]);

    let report = failed(&["usual", "wrong=00030082"]);
    assert!(!report.contains(ALONE), "{report}");
    for other in ["flag", "wrong-at-count=2"] {
        let report = failed(&["usual", other]);
        assert!(!report.contains("conflicting givens"), "{report}");
    }
    let report = failed(&["repeat-flag"]);
    assert!(
        report.contains("Look for state") && !report.contains("conflicting givens"),
        "{report}"
    );
    let report = failed_quickly(&["usual"]);
    assert!(report.contains(UNKNOWN) && !report.contains(ALONE), "{report}");
}

/// The whole check would take hours.
#[test]
fn after_a_failure_a_slow_solver_is_not_waited_for() {
    let report = failed(&["slow=50", "wrong=73145800"]);
    assert!(table_line(&report, "unique").ends_with(" of 960 not finished"), "{report}");
    assert_eq!(table_line(&report, "mixed"), "0 of 10003 not run");
}

#[test]
fn a_missing_temporary_directory_is_no_verdict() {
    for args in ["check", "race"] {
        let mut command = solver::command(args, &[]);
        let run = Run::from(
            command.envs(["TMPDIR", "TMP"].map(|name| (name, "no-such"))).output().unwrap(),
        );
        assert_eq!((run.status, run.out.as_str()), (2, ""));
        assert_says(&run.err, &["cannot write a temporary file in ", "no-such"]);
    }
}

/// The limit on a file's size stands for the disk. The input of 100 cases fits, but not the output.
#[test]
#[cfg(unix)]
fn a_full_disk_is_no_verdict() {
    let script = r#"ulimit -f 4; exec "$0" check --timeout 600 "$1""#;
    let output = Command::new("sh").args(["-c", script, PROGRAM]).arg(&*solver::FAULTY).output();
    let run = Run::from(output.unwrap());
    assert_eq!(run.status, 2, "{run:?}");
    assert_says(&run.err, &["cannot write a temporary file in "]);
    assert!(!run.out.contains("Runtime error"), "{run:?}");
}

#[test]
#[cfg(unix)]
fn the_solver_does_not_inherit_our_handling_of_the_size_limit() {
    let args = ["check", "--quick", "--timeout=600", "sh", "-c", "ulimit -c 0; kill -s XFSZ $$"];
    let run = Run::from(Command::new(PROGRAM).args(args).output().unwrap());
    assert_says(&run.out, &["Runtime error on", "SIGXFSZ"]);
}

#[test]
#[cfg(unix)]
fn advice_on_starting_can_be_pasted() {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("a (1).out"), "").unwrap();
    for (program, advice) in [
        ("a (1).out", "write './a (1).out';"),
        ("python3 good.py", "leave out the quotes"),
        ("./a < big.in", "make their own input"),
        ("./a<big.in", "make their own input"),
    ] {
        let output =
            Command::new(PROGRAM).current_dir(&directory).args(["check", program]).output();
        let run = Run::from(output.unwrap());
        assert!(run.status == 2 && run.err.contains(advice), "{run:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_report_that_cannot_be_written_is_no_verdict() {
    for args in ["check --quick", "race --kind unique --count 1"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let run = Run::from(solver::command(args, &[]).stdout(full).output().unwrap());
        assert_eq!(run.status, 2, "{run:?}");
        assert_says(&run.err, &["cannot write the output: No space left"]);
    }
}

/// With SIGCHLD ignored, the system keeps no status to wait for.
#[test]
#[cfg(target_os = "linux")]
fn a_solver_is_judged_even_if_sigchld_was_ignored() {
    for args in ["check --quick", "race --kind unique --count 1"] {
        let mut command = Command::new("bash");
        command.args(["-c", r#"trap "" CHLD; exec "$@""#, "-", PROGRAM]).args(args.split(' '));
        command.arg("--timeout=600").arg(&*solver::FAULTY).assert().success();
    }
}

#[test]
fn the_last_line_names_the_program_and_its_arguments() {
    for (args, end) in
        [(&[][..], "no arguments"), (&["./b", "status=1"], "the arguments ./b status=1")]
    {
        let run = Run::from(solver::command("check --quick", args).output().unwrap());
        let last = run.out.lines().last().unwrap();
        assert!(last.starts_with("Checked the program ") && last.contains("faulty"), "{last}");
        assert!(last.ends_with(&format!(", with {end}")), "{last}");
    }
}
