//! What a report says, and what it must not.

use super::*;

#[test]
fn a_wrong_answer_gets_the_reason_of_solve() {
    let explained = printed("solve 70000000 --explain");
    let reason = explained.rsplit("\n\n").next().unwrap();
    assert_says(&failed_quickly(&["wrong=70000000"]), &["Got:\nCase 1: 1 2 3 4 5 6 7 8\n", reason]);
}

#[test]
fn a_solver_that_is_too_strict_is_shown_that_the_board_obeys_the_rules() {
    let report = failed_quickly(&["too-strict"]);
    let [puzzle] = shown_input(&report)[..] else { panic!("{report}") };
    let [board] = search::solutions(puzzle)[..] else { panic!("{report}") };
    let circle = |digit| board.iter().position(|&own| own == digit).unwrap();
    let given = |digit| format!("{} = {digit}", char::from(b'A' + circle(digit) as u8));
    for digit in 1..8 {
        assert!(!search::clash(board, circle(digit), circle(digit + 1)));
        assert_says(
            &report,
            &[&format!("{} and {} are not linked", given(digit), given(digit + 1))],
        );
    }
    assert_says(
        &report,
        &[&format!("8 and 1 are not consecutive, so {} and {}", given(8), given(1))],
    );
    assert!(!report.contains("lacks"), "{report}");
}

#[test]
fn a_board_is_told_which_givens_it_drops() {
    let report = failed_quickly(&["drops-givens"]);
    let board = "For the puzzle 7 3 1 4 5 8 0 0, it printed the board 2 5 8 6 3 1 4 7:\n";
    assert_says(&report, &[board, "  it lacks A = 7\n", "  it lacks F = 8\n"]);
    assert!(!report.contains("lacks G") && !report.contains("consecutive"), "{report}");
}

#[test]
fn no_board_is_shown_unless_the_solver_printed_a_bad_one() {
    for fault in ["flag", "before-digits=0 ", "label=case", "crash=70000000"] {
        let report = failed_quickly(&[fault]);
        assert!(!report.contains("printed the board"), "{report}");
    }
}

#[test]
fn kept_state_is_shown_with_two_cases() {
    let report = failed(&["after=00030082"]);
    let shown = shown_input(&report);
    assert_eq!((shown.len(), shown[0]), (2, [0, 0, 0, 3, 0, 0, 8, 2]));
    assert_says(&report, &["fails only after another"]);
}

#[test]
fn a_case_that_passes_alone_gets_both_common_causes_and_no_reason() {
    for fault in ["flag", "leaves-last-value", "after=70000000"] {
        let report = failed_quickly(&[fault]);
        assert_says(&report, &["kept between cases, or a case that is not read to its end."]);
        assert!(!report.contains("Why") && !report.contains("printed the board"), "{report}");
    }
}

#[test]
fn another_answer_or_no_output_gets_no_first_difference() {
    for fault in ["too-strict", "flag", "wrong=70000000", "crash=70000000", "no-flush"] {
        let report = failed_quickly(&[fault]);
        assert!(!report.contains("First difference") && !report.contains("is right,"), "{report}");
    }
}

#[test]
fn stray_white_space_is_shown_and_no_puzzle_is_explained() {
    for (end, shown) in [
        (" \n", "·\n(a stray space is shown as ·)\n"),
        ("\t\n", "\\t\n"),
        ("\n\n", "\n(blank line)\n"),
        ("", "\n(no line end)\n"),
    ] {
        let report = failed_quickly(&[&format!("end={end}")]);
        let case = format!("Got:\nCase 1: {}{shown}", searched(shown_input(&report)[0]));
        assert_says(&report, &["Presentation error on", &case]);
        assert!(!report.contains("Why"), "{report}");
    }
}

#[test]
fn the_first_difference_is_named_and_no_more_is_guessed() {
    for (fault, difference) in [
        ("most=3", r#"line 4, column 1: expected "C", found the end of the output"#),
        ("end=\ndone\n", r#"line 2, column 1: expected the end of the output, found "d""#),
        (
            "end=\r\n\r\n",
            "line 2, column 1: expected the end of the output, found the end of the line",
        ),
        ("end=\t\n", "line 1, column 24: expected the end of the line, found a tab"),
        ("end=\r", "line 1, column 24: expected the end of the line, found U+000D"),
        ("label=case", r#"line 1, column 1: expected "C", found "c""#),
        ("list", r#"line 1, column 9: expected "7", found "[""#),
        ("prompt=Enter T: ", r#"line 1, column 1: expected "C", found "E""#),
        ("colon=:", r#"line 1, column 8: expected a space, found "7""#),
        ("colon=： ", r#"line 1, column 7: expected ":", found U+FF1A"#),
        ("before-digits=-", r#"line 1, column 9: expected "7", found "-""#),
        ("before-digits=0 ", r#"line 1, column 9: expected "7", found "0""#),
        ("count-down", r#"line 1, column 6: expected "1", found "2""#),
    ] {
        let report = failed_quickly(&[fault]);
        assert_says(&report, &[&format!("\nFirst difference: {difference}.\n")]);
        for guess in ["Why", "are right", "stray", "state", "freopen"] {
            assert!(!report.contains(guess), "{report}");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_byte_that_is_not_utf8_is_named() {
    let args = ["check", "--quick", "--timeout=600", "printf", r"Case 1\243\272"];
    let run = Run::from(Command::new(PROGRAM).args(args).output().unwrap());
    assert_says(&run.out, &[r#"column 7: expected ":", found the byte 0xA3, which is not UTF-8"#]);
}

#[test]
fn right_output_with_another_status_is_told_that_a_judge_needs_0() {
    const RIGHT: &str = "The output is right, but a judge also needs status 0.";
    assert_says(&failed_quickly(&["status=1"]), &["Runtime error on", RIGHT]);
    assert!(!failed_quickly(&["status=1", "label=case"]).contains(RIGHT));
}

#[test]
fn endless_output_is_stopped_escaped_and_cut() {
    for text in ["\x1b[2J", "x\n"] {
        let report = failed_quickly(&[&format!("flood={text}")]);
        assert_says(&report, &["Output limit exceeded on"]);
        assert!(report.len() < 1000 && !report.contains('\x1b'), "{report}");
    }
}

#[test]
fn state_is_suspected_only_where_an_earlier_case_changes_an_answer() {
    assert_says(&failed_quickly(&["flag"]), &["Look for state"]);
    for fault in ["one-digit", "most=1", "most=9", "crash-at-count=2"] {
        let report = failed_quickly(&[fault]);
        assert!(report.contains("passes alone") && !report.contains("state"), "{report}");
    }
    waiting(|seconds, tally| {
        let slow = format!("slow={}", 400.0 * seconds);
        let report = judged(&format!("check --quick --timeout {seconds}"), &[&slow, tally], 1);
        assert!(report.contains("Time limit exceeded on") && !report.contains("state"), "{report}");
    });
}

#[test]
fn one_output_for_all_inputs_is_put_down_to_a_fixed_file() {
    const SAME: &str = "Different inputs all got the same output";
    assert_says(&failed_quickly(&["no-flush"]), &[SAME, "freopen", "never flushed"]);
    for file in ["examples/sample.in", "examples/judge/02.in", "examples/judge/04.in", "no-such"] {
        let report = failed_quickly(&[&format!("freopen={file}")]);
        assert_says(&report, &[SAME, "freopen"]);
        assert!(!report.contains("Why") && !report.contains("lacks"), "{report}");
    }
    for faults in
        [&["crash-at-count=3"][..], &["most=1", "wrong=73145800"], &["status=1", "most=0"]]
    {
        assert!(!failed_quickly(faults).contains("freopen"), "{faults:?}");
    }
    waiting(|seconds, tally| {
        let report = judged(&format!("check --quick --timeout {seconds}"), &["hang", tally], 1);
        assert!(report.contains("(nothing)") && !report.contains("freopen"), "{report}");
    });
}

#[test]
fn only_white_space_at_the_ends_is_called_acceptable_elsewhere() {
    // The last three pass for that on a single case, but not on several.
    for (fault, is_at_ends) in [
        ("end= \n", true),
        ("label= Case", false),
        ("end=\n\n", false),
        ("end=", false),
        ("no-answer-end=", false),
    ] {
        let report = failed_quickly(&[fault]);
        assert_says(&report, &["Presentation error on"]);
        assert_eq!(report.contains("many judges accept that"), is_at_ends, "{report}");
    }
    assert!(!failed_quickly(&["end= \n", "no-answer-end="]).contains("many judges"));
}

#[test]
fn a_crash_shows_the_status_and_both_ends_of_standard_error() {
    let report = failed_quickly(&["crash=70000000"]);
    let ends = [":\n  the cause\n      at depth\n", "\n  …\n", "depth\n  the last \\u{1b}[2Jwords"];
    assert_says(&report, &["Runtime error on", ": 3."]);
    assert_says(&report, &ends);
    assert!(report.lines().count() < 40, "{report}");
    #[cfg(unix)]
    assert_says(&failed_quickly(&["abort=70000000"]), &["Runtime error on", "SIGABRT"]);
}

#[test]
fn every_failure_shows_standard_error() {
    waiting(|seconds, tally| {
        for fault in ["wrong=70000000", "end= \n", "flood=x", "hang"] {
            let args = format!("check --quick --timeout {seconds}");
            assert_says(&judged(&args, &[fault, "say=a clue", tally], 1), &["error:\n  a clue\n"]);
        }
    });
}

#[test]
fn a_solver_that_is_slow_on_empty_boards_is_told_of_hdus_limits() {
    let report = judged("check --quick", &["slow-on-empty=101"], 0);
    assert!(number_after("fewer took ", &report) >= 1010, "{report}");
    assert_says(&report, &["HDU allows 1000 ms, or 2000 ms for Java."]);
}

#[test]
fn ten_empty_boards_may_run_out_of_time() {
    waiting(|seconds, tally| {
        let slow = format!("slow-on-empty={}", 110.0 * seconds);
        let report = judged(&format!("check --quick --timeout {seconds}"), &[&slow, tally], 1);
        assert_says(&report, &["Time limit exceeded on", "Each case passes alone"]);
        assert_eq!(shown_input(&report), [[0; 8]; 10]);
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_run_that_takes_too_much_memory_for_hdu_is_pointed_out() {
    let report = judged("check --quick", &["memory=42000"], 0);
    assert!((42_000..84_000).contains(&number_after("fewer held ", &report)), "{report}");
    assert_says(&report, &["HDU allows 32768 KB", "includes the language's runtime"]);
    assert!(!judged("check --quick", &["memory=16000"], 0).contains("memory"));
}

/// Nobody waits for the process that holds the memory, so the system's figure at the end lacks it.
#[test]
#[cfg(target_os = "linux")]
fn a_peak_that_was_seen_on_the_way_is_kept() {
    let directory = tempfile::tempdir().unwrap();
    let script = r#"[ -e held ] || { "$0" keep=held </dev/null & until [ -e held ]; do sleep 0.1; done; sleep 2; }
        exec "$0""#;
    let mut check = Command::new(PROGRAM);
    check.args(["check", "--quick", "--timeout=600", "sh", "-c", script]).arg(&*solver::FAULTY);
    let run = Run::from(check.current_dir(&directory).output().unwrap());
    assert!(number_after("fewer held ", &run.out) >= 42_000, "{run:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_is_never_touched_does_not_count() {
    assert!(!judged("check --quick", &["reserve=2500000"], 0).contains("memory"));
}
