use std::fs;

use crate::solver::{self, judged, row};
use crate::*;

const LINKS: &str = "AB AC AD BC BE BF CD CE CF CG DF DG EF EH FG FH GH";

fn failed(faults: &[&str]) -> String {
    judged("check --timeout 60", faults, 1)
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

fn broken_pairs(puzzle: [u8; 8]) -> Vec<String> {
    let pairs = (0..8).flat_map(|a| (a + 1..8).map(move |b| (a, b)));
    let broken = pairs.filter(|&(a, b)| search::clash(puzzle, a, b));
    broken
        .map(|(a, b)| [a, b].map(|circle| char::from(b'A' + circle as u8)).iter().collect())
        .collect()
}

#[test]
fn the_example_is_accepted_on_every_group() {
    let output = Command::new(PROGRAM).arg("check").arg(solver::build("examples/dfs.rs")).output();
    let run = Run::from(output.unwrap());
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    for (name, cases) in [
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
        &["Accepted on all 129258 cases", "every puzzle whose givens break no rule"],
    );
    assert!(!run.out.contains("in tens"));
}

#[test]
fn crlf_and_standard_error_are_no_fault_and_options_after_the_command_are_its_own() {
    judged("check --", &["end=\r\n", "chatter", "--timeout", "--help"], 0);
}

#[test]
fn each_link_forgotten_among_the_givens_is_found() {
    for link in LINKS.split(' ') {
        let report = failed(&[&format!("givens={link}")]);
        let [puzzle] = shown_input(&report)[..] else { panic!("{report}") };
        assert_eq!(broken_pairs(puzzle), [link]);
        assert_says(
            &report,
            &["Wrong answer on", "linked and consecutive", "Only conflicting givens"],
        );
    }
}

#[test]
fn each_link_forgotten_in_the_search_is_found() {
    for link in LINKS.split(' ') {
        let report = failed(&[&format!("search={link}")]);
        let [puzzle] = shown_input(&report)[..] else { panic!("{report}") };
        assert!(search::keeps_rules(puzzle) && !report.contains("Only conflicting"), "{report}");
    }
}

#[test]
fn each_link_forgotten_on_full_boards_is_found() {
    for link in LINKS.split(' ') {
        let report = failed(&[&format!("full={link}")]);
        let [puzzle] = shown_input(&report)[..] else { panic!("{report}") };
        assert_eq!((broken_pairs(puzzle), puzzle.contains(&0)), (vec![link.into()], false));
    }
}

#[test]
fn an_unlinked_repeat_is_found() {
    let report = failed(&["repeat=AE"]);
    assert_eq!(broken_pairs(shown_input(&report)[0]), ["AE"]);
    assert_says(&report, &["repeat a digit"]);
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
fn a_wrong_answer_gets_the_reason_of_solve() {
    let explained = printed("solve 70000000 --explain");
    let reason = explained.rsplit("\n\n").next().unwrap();
    assert_says(&failed(&["wrong=70000000"]), &["Got:\nCase 1: 1 2 3 4 5 6 7 8\n", reason]);
}

#[test]
fn kept_state_is_shown_with_two_cases() {
    let report = failed(&["after=00030082"]);
    let shown = shown_input(&report);
    assert_eq!((shown.len(), shown[0]), (2, [0, 0, 0, 3, 0, 0, 8, 2]));
    assert_says(&report, &["fails only after another", "Why case 2 is No answer"]);
}

#[test]
fn stray_white_space_is_shown_and_no_puzzle_is_explained() {
    for (end, shown) in
        [(" \n", "·\n"), ("\t\n", "\\t\n"), ("\n\n", "\n(blank line)\n"), ("", "\n(no line end)\n")]
    {
        let report = failed(&[&format!("end={end}")]);
        let case = format!("Got:\nCase 1: {}{shown}", searched(shown_input(&report)[0]));
        assert_says(&report, &["Presentation error on", &case]);
        assert!(!report.contains("Why"), "{report}");
    }
}

#[test]
fn missing_extra_and_mislabelled_output_are_told_apart() {
    for (fault, cause) in [
        ("most=3", "ends too early"),
        ("silent", "reading a fixed file name"),
        ("end=\ndone\n", "extra output"),
        ("label=case", "a label or a letter differs"),
    ] {
        let report = failed(&[fault]);
        assert_says(&report, &["Wrong answer on", cause]);
        assert!(!report.contains("Why"), "{report}");
    }
}

#[test]
fn a_crash_shows_the_status_and_the_end_of_standard_error() {
    let report = failed(&["crash=70000000"]);
    assert_says(&report, &["Runtime error on", ": 3.", "earlier\n  the last \\u{1b}[2Jwords"]);
    assert!(report.lines().count() < 40, "{report}");
    #[cfg(unix)]
    assert_says(&failed(&["abort=70000000"]), &["Runtime error on", "SIGABRT"]);
}

#[test]
fn endless_output_is_stopped_escaped_and_cut() {
    for text in ["\x1b[2J", "x\n"] {
        let report = failed(&[&format!("flood={text}")]);
        assert_says(&report, &["Output limit exceeded on"]);
        assert!(report.len() < 1000 && !report.contains('\x1b'), "{report}");
    }
}

#[test]
fn a_solver_that_always_hangs_is_run_twice() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let report =
        judged("check --timeout 1", &["hang", &format!("log={}", log.path().display())], 1);
    assert_eq!(row(&report, "unique"), "0 of 960 Time limit exceeded");
    assert_eq!(row(&report, "mixed"), "0 of 10003 not run");
    assert_eq!(fs::read_to_string(log).unwrap(), "run\nrun\n");
}

#[test]
fn a_hang_on_one_puzzle_is_traced_to_it() {
    let report = judged("check --timeout 1", &["hang-on=00000027"], 1);
    assert_says(&report, &["Time limit exceeded on"]);
    assert_eq!(shown_input(&report), [[0, 0, 0, 0, 0, 0, 2, 7]]);
}

#[test]
fn a_solver_that_takes_ten_cases_is_checked_in_tens() {
    let report = failed(&["most=10", "wrong=10000000", "usual"]);
    assert_eq!(row(&report, "unique"), "960 of 960 Accepted");
    assert_eq!(shown_input(&report), [[1, 0, 0, 0, 0, 0, 0, 0]]);
    assert_says(&report, &["went on in tens"]);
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

#[cfg(target_os = "linux")]
mod nothing_is_left_running {
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::streams::without_hanging;

    /// Has `test` start solvers with the fault that it is given, which leaves a child.
    fn after(test: impl FnOnce(&str, &Path)) {
        let ids = tempfile::NamedTempFile::new().unwrap();
        test(&format!("child={}", ids.path().display()), ids.path());
        let ids = fs::read_to_string(ids).unwrap();
        assert!(ids.lines().count() >= 2);
        for id in ids.lines() {
            assert!(!Path::new("/proc").join(id).exists(), "process {id} is left");
        }
    }

    #[test]
    fn after_an_exit_or_a_time_out() {
        for group in ["same-group", "own-group"] {
            after(|child, _| _ = judged("check", &[child, group], 0));
            after(|child, _| _ = judged("check --timeout 0.5", &[child, group, "hang"], 1));
        }
    }

    #[test]
    fn after_a_signal() {
        for signal in [Signal::INT, Signal::TERM] {
            after(|child, ids| {
                let mut check =
                    solver::command("check --timeout 600", &[child, "hang"]).spawn().unwrap();
                let ids = ids.to_owned();
                let status = without_hanging(move || {
                    while fs::metadata(&ids).unwrap().len() == 0 {
                        std::thread::yield_now();
                    }
                    kill_process(Pid::from_child(&check), signal).unwrap();
                    check.wait().unwrap()
                });
                assert_eq!(status.signal(), Some(signal.as_raw()));
            });
        }
    }
}
