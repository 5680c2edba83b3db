use crate::solver::{counted, judged, logged, row, waiting};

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

/// How many figures a line of the second table has.
fn figures(output: &str, name: &str) -> usize {
    let is_figure = |word: &&str| word.parse::<f64>().is_ok_and(|figure| figure > 0.0);
    row(output, name).split(' ').filter(is_figure).count()
}

#[test]
fn a_right_solver_is_timed_on_every_row_even_if_it_writes_to_its_input() {
    waiting(|seconds| {
        let slow = format!("slow={}", 4.0 * seconds);
        let output = judged("race --count 123 --seed 7", &["overwrite", &slow], 0);
        assert_eq!(KINDS.map(|kind| timed(&output, kind)), [123; 5]);
        assert_eq!(timed(&output, "ten cases"), 10);
        assert_eq!(figures(&output, "your solver"), KINDS.len(), "{output}");
        // Our cases do not sleep, so a busy machine may hide some of them in its noise.
        assert!(figures(&output, "eight-circles") > 0, "{output}");
        assert_eq!(figures(&output, "ratio"), figures(&output, "eight-circles"), "{output}");
    });
}

/// It sleeps, so no machine makes it faster. Its large runs take longer than the time-out, which is
/// for ten cases. It is right on one row only, which keeps this short.
#[test]
fn a_slow_solver_is_shown_as_slow() {
    waiting(|seconds| {
        let millis_a_case = seconds * 1000.0 / 50.0;
        let args = format!("race --count 50 --timeout {}", 0.9 * seconds);
        let output = judged(&args, &["only-unique", &format!("slow={millis_a_case}")], 1);
        let millis = |name, column: usize| {
            let row = row(&output, name);
            let words: Vec<_> = row.split(' ').collect();
            assert_eq!(words[column + 1], "ms", "{output}");
            words[column].parse::<f64>().unwrap()
        };
        assert!(millis("unique", 1) >= seconds * 1000.0, "{output}");
        assert!(millis("your solver", 0) >= millis_a_case / 2.0, "{output}");
    });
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
    let output = judged("race --count 50", &["most=10"], 0);
    for kind in KINDS {
        let expected = "not timed: a run of 50 cases failed; they passed in runs of 10";
        assert_eq!(row(&output, kind), expected);
    }
    timed(&output, "ten cases");
    assert_eq!(row(&output, "your solver"), "- - - - -");
    assert!(output.contains("No figure for") && !output.contains("To compare"), "{output}");
}

#[test]
fn a_fault_that_comes_now_and_then_gets_its_verdict() {
    let output = counted("race --count 50", &["once", "from-count=11"], 1);
    assert_eq!(row(&output, "unique"), "Wrong answer");
    assert!(output.contains("No figure for unique:\n  the solver fails."), "{output}");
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
    assert_eq!(KINDS.map(|kind| row(&output, kind)), ["Time limit exceeded"; 5]);
}
