use crate::solver::{judged, row};

const KINDS: [&str; 5] = ["unique", "ambiguous", "impossible", "conflicting", "mixed"];

/// Checks the form of a timed row, and returns its number of cases.
fn timed(output: &str, name: &str) -> u32 {
    let row = row(output, name).replace(['(', ')'], "");
    let words: Vec<_> = row.split(' ').collect();
    let [cases, theirs, "ms", ours, "ms", ratio, low, "to", high] = words[..] else {
        panic!("{output}")
    };
    let figures = [theirs, ours, low, ratio, high].map(|figure| figure.parse::<f64>().unwrap());
    assert!(figures[0] > 0.0 && figures[1] > 0.0 && figures[2..].is_sorted(), "{output}");
    cases.parse().unwrap()
}

#[test]
fn a_right_solver_is_timed_on_every_row() {
    let output = judged("race --count 123 --seed 7", &[], 0);
    assert_eq!(KINDS.map(|kind| timed(&output, kind)), [123; 5]);
    assert_eq!(timed(&output, "ten cases"), 10);
    assert!(output.ends_with("include starting, reading and printing.\n"), "{output}");
}

#[test]
fn the_usual_search_is_timed_wherever_it_is_right() {
    let output = judged("race --count 500", &["usual"], 1);
    for name in ["unique", "ambiguous", "impossible", "ten cases"] {
        timed(&output, name);
    }
    assert_eq!([row(&output, "conflicting"), row(&output, "mixed")], ["Wrong answer"; 2]);
    assert!(output.lines().last().unwrap().contains("eight-circles check"), "{output}");
}

#[test]
fn a_solver_that_takes_ten_cases_gets_the_last_row() {
    let output = judged("race", &["most=10"], 0);
    assert!(
        KINDS.iter().all(|kind| row(&output, kind).contains("more than ten cases")),
        "{output}"
    );
    timed(&output, "ten cases");
}

#[test]
fn a_hang_gets_its_verdict() {
    let output = judged("race --timeout 0.1", &["hang"], 1);
    assert_eq!(KINDS.map(|kind| row(&output, kind)), ["Time limit exceeded"; 5]);
}
