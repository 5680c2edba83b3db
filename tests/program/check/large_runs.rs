//! Runs of more cases than a judge sends. Their sizes follow the clock, so none is taken for known.

use super::*;

const NOTE: &str = "so the check went on in";

#[test]
fn a_solver_that_takes_ten_cases_is_checked_in_tens() {
    let report = failed(&["most=10", "wrong=00000027"]);
    assert_eq!(table_line(&report, "unique"), "960 of 960 Accepted");
    assert_eq!(shown_input(&report), [[0, 0, 0, 0, 0, 0, 2, 7]]);
    assert_says(&report, &["in runs of up to 10."]);
}

#[test]
#[ignore = "starts 26,000 processes"]
fn a_solver_that_takes_ten_or_fifteen_cases_is_accepted() {
    for room in ["most=10", "most=15"] {
        assert_says(&judged("check", &[room], 0), &["in runs of up to 10.", "Accepted on all"]);
    }
}

#[test]
fn a_solver_that_takes_more_is_checked_in_runs_that_it_takes() {
    let report = judged("check", &["most=300"], 0);
    assert!(number_after("Wrong answer in a run of ", &report) > 300, "{report}");
    assert_says(&report, &["still needed more than ten", "in runs of up to 150."]);
}

#[test]
fn a_memo_whose_keys_collide_is_shown_two_such_cases() {
    let report = failed(&["memo"]);
    let [first, second] = shown_input(&report)[..] else { panic!("{report}") };
    let key = |puzzle: [u8; 8]| puzzle.iter().fold(0, |key, &value| key * 8 + u32::from(value));
    assert!(first != second && key(first) == key(second), "{report}");
    assert!(report.contains("Look for state") && !report.contains(NOTE), "{report}");
}

#[test]
fn a_crash_that_needs_three_distant_cases_is_shown_them() {
    let run = ALL_RUNS[20..].iter().find(|input| input.lines().count() > 11).unwrap();
    let lines = Vec::from_iter(run.lines().skip(1));
    let three = [lines[0], lines[lines.len() / 2], lines[lines.len() - 1]];
    let report = failed(&[&format!("crash-on-all={}", three.join(","))]);
    assert_says(&report, &["Runtime error on this input", "Each case passes alone"]);
    assert_eq!(shown_input(&report), three.map(values));
}

#[test]
fn a_hang_that_does_not_repeat_is_not_excused() {
    waiting(|seconds, tally| {
        let args = format!("check --timeout {seconds}");
        let report = counted(&args, &["hang-once", "from-count=11", tally], 1);
        assert_says(&report, &["Time limit exceeded in a run of", "only now and then"]);
        assert!(!report.contains(NOTE), "{report}");
    });
}

#[test]
fn a_wrong_answer_that_does_not_repeat_is_not_excused() {
    let report = counted("check", &["once", "from-count=11"], 1);
    let case = number_after("Wrong answer in a run of ", &report).div_ceil(2);
    assert_eq!(table_line(&report, "unique"), format!("{} of 960 Wrong answer", 10 + case - 1));

    let answer = searched(values(report.split("\n\n").nth(2).unwrap()));
    let lines = format!("Expected:\nCase {case}: {answer}\n\nGot:\nCase {case}: 1 2 3 4 5 6 7 8\n");
    assert_says(&report, &[&lines, &format!("Why case {case} is"), "only now and then"]);
}

#[test]
fn a_wrong_answer_that_repeats_at_another_case_is_not_excused() {
    let report = counted("check", &["wanders", "from-count=11"], 1);
    assert_eq!(table_line(&report, "unique"), "10 of 960 Wrong answer");
    assert!(report.contains("only now and then") && !report.contains(NOTE), "{report}");
}

#[test]
fn the_note_never_stands_beside_a_failure_by_chance() {
    let report = counted("check", &["once", "with=00000027", "most=10"], 1);
    assert_eq!(table_line(&report, "unique"), "960 of 960 Accepted");
    assert!(report.contains("only now and then") && !report.contains(NOTE), "{report}");
}
