mod judge_runs;
mod reports;
#[cfg(target_os = "linux")]
mod signals;

use crate::solver::{self, judged, logged, row, wrong_once};
use crate::*;

fn failed(faults: &[&str]) -> String {
    judged("check --timeout 60", faults, 1)
}

fn failed_quickly(faults: &[&str]) -> String {
    judged("check --quick --timeout 60", faults, 1)
}

/// The puzzles of the input that is shown, after checking the output that is said to be expected.
fn shown_input(report: &str) -> Vec<[u8; 8]> {
    let parts: Vec<_> =
        report.split_once(" on this input:\n\n").expect(report).1.split("\n\n").collect();
    assert_eq!(format!("Expected:\n{}", answer(parts[0]).out.trim_end()), parts[1]);
    parts[0].lines().skip(1).map(values).collect()
}

fn assert_says(report: &str, parts: &[&str]) {
    for part in parts {
        assert!(report.contains(part), "{part:?} is not in:\n{report}");
    }
}

#[test]
fn the_example_is_accepted_on_every_group() {
    let output = Command::new(PROGRAM).arg("check").arg(solver::build("examples/dfs.rs")).output();
    let run = Run::from(output.unwrap());
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    for (name, cases) in [
        ("judge", 121),
        ("unique", 960),
        ("ambiguous", 31),
        ("impossible", 107_542),
        ("conflicting", 462 + 260 + 10_000),
        ("mixed", 3 + 10_000),
    ] {
        assert_eq!(row(&run.out, name), format!("{cases} of {cases} Accepted"));
    }
    assert_says(
        &run.out,
        &["Accepted on all 129379 cases", "every puzzle whose givens break no rule"],
    );
    assert!(!run.out.contains("went on in"));
}

#[test]
fn crlf_and_standard_error_are_no_fault_and_options_after_the_command_are_its_own() {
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
        assert_eq!(row(&report, "impossible"), format!("{passed} of 107542 {verdict}"));
        assert_eq!(row(&report, "conflicting"), "10722 of 10722 Accepted");
        assert_eq!(shown_input(&report), [puzzle]);
        assert!(!report.contains("fixed file name"), "{report}");
    }
}

#[test]
fn a_hang_on_one_puzzle_is_traced_to_it() {
    let report = judged("check --timeout 1", &["hang-on=00000027"], 1);
    assert_says(&report, &["Time limit exceeded on"]);
    assert_eq!(shown_input(&report), [[0, 0, 0, 0, 0, 0, 2, 7]]);
}

#[test]
fn a_solver_that_takes_ten_cases_is_checked_in_tens() {
    let report = failed(&["most=10", "wrong=00000027"]);
    assert_eq!(row(&report, "unique"), "960 of 960 Accepted");
    assert_eq!(shown_input(&report), [[0, 0, 0, 0, 0, 0, 2, 7]]);
    assert_says(&report, &["went on in tens"]);
}

#[test]
fn a_solver_that_takes_more_is_checked_in_runs_that_it_takes() {
    assert_says(&judged("check", &["most=2000"], 0), &["went on in runs of up to 1000."]);
}

#[test]
#[ignore = "starts 13,000 processes"]
fn a_solver_that_takes_ten_cases_is_accepted() {
    assert_says(&judged("check", &["most=10"], 0), &["went on in tens", "Accepted on all"]);
}

#[test]
fn a_verdict_keeps_its_status_when_the_output_is_closed() {
    let mut command = solver::command("check", &["silent"]);
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_solver_that_always_hangs_is_run_twice() {
    let (report, runs) = logged("check --timeout 1", &["hang"], 1);
    assert_eq!(row(&report, "judge"), "0 of 121 Time limit exceeded");
    assert_eq!(row(&report, "mixed"), "0 of 10003 not run");
    assert_eq!(runs.len(), 2);
}

#[test]
fn a_fault_that_comes_now_and_then_is_not_excused() {
    let report = wrong_once("check --timeout 60", 11);
    assert_eq!(row(&report, "unique"), "59 of 960 Wrong answer");
    let puzzle = values(report.split("\n\n").nth(2).unwrap());
    let lines =
        format!("Expected:\nCase 50: {}\n\nGot:\nCase 50: 1 2 3 4 5 6 7 8\n", searched(puzzle));
    assert_says(&report, &["Wrong answer in a run of 100 cases", &lines, "only now and then"]);
    assert_says(&report, &["Why case 50 is"]);

    let report = wrong_once("check --quick", 1);
    assert_says(&report, &["Wrong answer on this input", "only now and then"]);
    assert!(!report.contains("state"), "{report}");
}

#[test]
fn conflicts_are_blamed_alone_only_once_all_else_has_passed() {
    assert_says(&failed(&["usual"]), &["Only conflicting givens fail"]);
    for other in ["flag", "wrong-at-count=2", "wrong=00030082"] {
        let report = failed(&["usual", other]);
        assert!(!report.contains("conflicting givens"), "{report}");
    }
    let report = failed_quickly(&["usual"]);
    assert!(report.contains("not all were tried") && !report.contains("Only conf"), "{report}");
}

/// The whole check would take hours.
#[test]
fn after_a_failure_a_slow_solver_is_not_waited_for() {
    let report = failed(&["slow=50", "wrong=73145800"]);
    assert!(row(&report, "unique").ends_with(" of 960 not finished"), "{report}");
    assert_eq!(row(&report, "mixed"), "0 of 10003 not run");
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
