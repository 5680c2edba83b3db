//! Runs of more cases than a judge sends. Their sizes follow the clock, so none is taken for known.

use super::*;

const NOTE: &str = "so the check went on in";

#[test]
fn a_solver_that_takes_ten_cases_is_checked_in_tens() {
    let report = failed(&["most=10", "wrong=00000027"]);
    assert_eq!(row(&report, "unique"), "960 of 960 Accepted");
    assert_eq!(shown_input(&report), [[0, 0, 0, 0, 0, 0, 2, 7]]);
    assert_says(&report, &["went on in tens"]);
}

#[test]
#[ignore = "starts 13,000 processes"]
fn a_solver_that_takes_ten_cases_is_accepted() {
    assert_says(&judged("check", &["most=10"], 0), &["went on in tens", "Accepted on all"]);
}

#[test]
fn a_solver_that_takes_more_is_checked_in_runs_that_it_takes() {
    let report = judged("check", &["most=2000"], 0);
    assert!(number_after("Wrong answer in a run of ", &report) > 2000, "{report}");
    assert!((200..=2000).contains(&number_after("in runs of up to ", &report)), "{report}");
}

#[test]
fn a_hang_that_does_not_repeat_is_not_excused() {
    waiting(|seconds| {
        let args = format!("check --timeout {}", 4.0 * seconds);
        let report = counted(&args, &["hang-once", "from-count=11"], 1);
        assert_says(&report, &["Time limit exceeded in a run of", "only now and then"]);
        assert!(!report.contains(NOTE), "{report}");
    });
}

#[test]
fn a_wrong_answer_that_does_not_repeat_is_not_excused() {
    let report = counted("check", &["once", "from-count=11"], 1);
    let case = number_after("Wrong answer in a run of ", &report).div_ceil(2);
    assert_eq!(row(&report, "unique"), format!("{} of 960 Wrong answer", 10 + case - 1));

    let answer = searched(values(report.split("\n\n").nth(2).unwrap()));
    let lines = format!("Expected:\nCase {case}: {answer}\n\nGot:\nCase {case}: 1 2 3 4 5 6 7 8\n");
    assert_says(&report, &[&lines, &format!("Why case {case} is"), "only now and then"]);
}

#[test]
fn a_wrong_answer_that_repeats_at_another_case_is_not_excused() {
    let report = counted("check", &["wanders", "from-count=11"], 1);
    assert_eq!(row(&report, "unique"), "10 of 960 Wrong answer");
    assert!(report.contains("only now and then") && !report.contains(NOTE), "{report}");
}

#[test]
fn the_note_never_stands_beside_a_failure_by_chance() {
    let report = counted("check", &["once", "with=00000027", "most=10"], 1);
    assert_eq!(row(&report, "unique"), "960 of 960 Accepted");
    assert!(report.contains("only now and then") && !report.contains(NOTE), "{report}");
}
