mod export_csv;

use std::collections::BTreeSet;
use std::fs;

use crate::solver::{FAULTY, command, counted, judged, logged, table_line, waiting};

const KINDS: [&str; 5] = ["unique", "ambiguous", "impossible", "conflicting", "mixed"];

/// The first solver's line for a kind, after its name.
fn line(output: &str, kind: &str) -> String {
    table_line(output, kind).trim_start_matches("your solver ").into()
}

/// Checks the form of a lone solver's timed line, and returns its number of cases.
fn timed(output: &str, kind: &str) -> u32 {
    let line = line(output, kind).replace(['(', ')', '-'], " ");
    let words: Vec<_> = line.split_whitespace().collect();
    let [cases, time, "µs" | "ms" | "s", .., ratio, low, high] = words[..] else {
        panic!("{output}")
    };
    let figures = [time, low, ratio, high].map(|figure| figure.parse::<f64>().unwrap());
    assert!(figures[0] > 0.0 && figures[1..].is_sorted(), "{output}");
    cases.parse().unwrap()
}

#[test]
fn a_right_solver_is_timed_on_every_kind_even_if_it_writes_to_its_input() {
    let output = judged("race --count 123 --seed 7", &["overwrite"], 0);
    assert_eq!(KINDS.map(|kind| timed(&output, kind)), [123; 5]);
    assert_eq!(timed(&output, "ten cases"), 10);
}

/// It sleeps, so no machine makes it faster. Its large runs take longer than the time-out, which is
/// for ten cases.
#[test]
fn a_slow_solver_is_shown_as_slow() {
    waiting(|seconds, tally| {
        let millis_a_case = seconds * 1000.0 / 50.0;
        let args = format!("race --kind unique --count 50 --timeout {}", 0.9 * seconds);
        let output = judged(&args, &[&format!("slow={millis_a_case}"), tally], 0);
        let line = line(&output, "unique");
        let words: Vec<_> = line.split(' ').collect();
        let millis = |column: usize| {
            let unit =
                [("ms", 1.0), ("s", 1000.0)].into_iter().find(|unit| unit.0 == words[column + 1]);
            words[column].parse::<f64>().unwrap() * unit.expect(&output).1
        };
        assert!(millis(1) >= seconds * 1000.0 && millis(3) >= millis_a_case / 2.0, "{output}");
    });
}

#[test]
fn the_usual_search_is_timed_wherever_it_is_right() {
    let output = judged("race --count 500", &["usual"], 1);
    for name in ["unique", "ambiguous", "impossible", "ten cases"] {
        timed(&output, name);
    }
    assert_eq!([line(&output, "conflicting"), line(&output, "mixed")], ["Wrong answer"; 2]);
    assert!(output.lines().last().unwrap().contains("eight-circles check"), "{output}");
}

#[test]
fn a_solver_that_takes_ten_cases_is_timed_only_on_ten() {
    let (output, inputs) = logged("race --count 50", &["most=10"], 0);
    // Only the first kind is shrunk, which takes runs of other sizes.
    let is_shrunk = |input: &&String| !["1", "10", "50"].contains(&input.lines().next().unwrap());
    let cases = inputs.iter().filter(is_shrunk).flat_map(|input| input.lines().skip(1));
    let kinds = BTreeSet::from_iter(cases.map(|line| crate::search::kind(crate::values(line))));
    assert_eq!(kinds, ["unique"].into());
    for kind in KINDS {
        let expected = "not timed: it passes only smaller runs";
        assert_eq!(line(&output, kind), expected);
    }
    timed(&output, "ten cases");
}

#[test]
fn a_fault_that_comes_now_and_then_gets_its_verdict() {
    let output = counted("race --count 50", &["once", "from-count=11"], 1);
    assert_eq!(line(&output, "unique"), "Wrong answer");
}

#[test]
fn a_hang_that_comes_now_and_then_gets_its_verdict_whatever_the_start_up() {
    waiting(|seconds, tally| {
        let args = format!("race --kind unique --count 50 --timeout {}", 0.9 * seconds);
        let start = format!("start={}", 500.0 * seconds);
        let output = counted(&args, &["hang-once", "from-count=11", &start, tally], 1);
        assert_eq!(line(&output, "unique"), "Time limit exceeded");
    });
}

#[test]
fn a_fault_that_needs_two_distant_cases_gets_its_verdict() {
    let output = judged("race --kind mixed --count 20000", &["memo"], 1);
    assert_eq!(line(&output, "mixed"), "Wrong answer");
}

#[test]
fn the_seed_chooses_every_input() {
    let inputs = |seed| logged(&format!("race --seed {seed}"), &["wrong-at-count=10"], 1).1;
    let tens =
        |seed| Vec::from_iter(inputs(seed).into_iter().filter(|run| run.starts_with("10\n")));
    let [first, again, other] = [1, 1, 2].map(tens);
    assert_eq!((first.len(), &first), (KINDS.len() + 1, &again));
    assert!(first.iter().zip(other).all(|(a, b)| *a != b));
}

#[test]
fn a_hang_gets_its_verdict() {
    let output = judged("race --timeout 0.1", &["hang"], 1);
    assert_eq!(KINDS.map(|kind| line(&output, kind)), ["Time limit exceeded"; 5]);
}

fn faulty() -> &'static str {
    FAULTY.to_str().unwrap()
}

#[test]
fn solvers_get_the_same_cases_and_the_kind_that_is_asked_for() {
    let other_log = tempfile::NamedTempFile::new().unwrap();
    let log = format!("log={}", other_log.path().display());
    let (output, inputs) = logged("race --kind ambiguous --count 7", &[&log, "--vs", faulty()], 0);
    assert_eq!(fs::read_to_string(other_log).unwrap(), inputs.join("\n") + "\n");
    let ambiguous = crate::printed("generate --kind ambiguous --count 7");
    assert!(inputs.iter().filter(|&input| *input == ambiguous).count() >= 8, "{inputs:?}");
    let lines = output.lines().filter(|line| line.starts_with("ambiguous "));
    assert_eq!(lines.filter(|line| line.contains(" 7 ")).count(), 3, "{output}");
    assert!(!output.contains("ten cases"), "{output}");
}

#[test]
fn each_kind_that_is_named_is_timed_once_under_one_header() {
    let output = judged("race --kind mixed --kind unique --kind mixed --count 1", &[], 0);
    let first_words = output.lines().filter_map(|line| line.split(' ').next());
    let kinds = Vec::from_iter(first_words.filter(|word| KINDS.contains(word)));
    assert_eq!(kinds, ["mixed", "mixed", "unique", "unique"]);
    let headers = output.lines().filter(|line| line.contains("cases") && line.contains("one case"));
    assert_eq!(headers.count(), 1, "{output}");
}

#[test]
fn after_two_dashes_everything_is_one_command() {
    let output = judged("race --kind unique --count 1 --", &["--vs", "no-such-solver"], 0);
    let command = table_line(&output, "Command of your solver:");
    assert!(command.ends_with(" --vs no-such-solver"), "{output}");
}
