//! The first group, which is all that `--quick` runs.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;

const LINKS: &str = "AB AC AD BC BE BF CD CE CF CG DF DG EF EH FG FH GH";

fn broken_pairs(puzzle: [u8; 8]) -> Vec<String> {
    let pairs = (0..8).flat_map(|a| (a + 1..8).map(move |b| (a, b)));
    let broken = pairs.filter(|&(a, b)| search::clash(puzzle, a, b));
    broken
        .map(|(a, b)| [a, b].map(|circle| char::from(b'A' + circle as u8)).iter().collect())
        .collect()
}

/// Checks that the report names this link alone, on a board that the solver does print.
fn assert_names(link: &str, report: &str, fault: &str) {
    let rest = report.split_once("For the puzzle ").expect(report).1;
    let (puzzle, rest) = rest.split_once(", it printed the board ").unwrap();
    let (board, rest) = rest.split_once(":\n").unwrap();
    let mut solver = Command::new(&*solver::FAULTY);
    solver.arg(fault).write_stdin(format!("1\n{puzzle}\n"));
    solver.assert().stdout(format!("Case 1: {board}\n"));

    let digit = |circle: char| values(board)[circle as usize - 'A' as usize];
    let ends = Vec::from_iter(link.chars().map(|circle| format!("{circle} = {}", digit(circle))));
    let faults = Vec::from_iter(rest.lines().take_while(|line| !line.is_empty()));
    assert_eq!(faults, [format!("  {} are linked and consecutive", ends.join(" and "))]);
}

#[test]
fn the_runs_have_every_count_and_every_order_of_kinds() {
    let (report, inputs) = &*QUICK;
    assert_eq!(table_line(report, "judge"), "128 of 128 Accepted");
    assert!(report.contains("That covers the sample") && !report.contains("unique"), "{report}");
    assert_eq!((inputs.len(), &*inputs[0]), (20, include_str!("../../../examples/sample.in")));

    let runs = inputs.iter().map(|input| Vec::from_iter(input.lines().skip(1).map(values)));
    let runs: Vec<_> = runs.collect();
    assert!(runs.contains(&vec![[0; 8]; 10]));
    let kinds = runs.iter().map(|run| Vec::from_iter(run.iter().copied().map(search::kind)));
    let kinds: Vec<_> = kinds.collect();
    let (fair, rest) = kinds.split_at(12);
    assert!(fair.iter().all(|run| !run.contains(&"conflicting")));
    assert!(rest.iter().all(|run| run.contains(&"conflicting") && run.len() <= 10));
    assert!(BTreeSet::from_iter(fair.iter().map(Vec::len)).into_iter().eq(1..=10));
    for (runs, kinds) in [(fair, 3), (&kinds[..], 4)] {
        assert_eq!(BTreeSet::from_iter(runs.iter().filter(|run| run.len() == 1)).len(), kinds);
        assert_eq!(
            BTreeSet::from_iter(runs.iter().flat_map(|run| run.windows(2))).len(),
            kinds * kinds
        );
    }
}

/// The way by which a solver leaves a case.
fn sort(puzzle: [u8; 8]) -> &'static str {
    let has_repeat =
        (1..=8).any(|digit| puzzle.iter().filter(|&&value| value == digit).count() > 1);
    match search::kind(puzzle) {
        "conflicting" if !puzzle.contains(&0) => "",
        "conflicting" if has_repeat => "repeated digit",
        "conflicting" => "broken link",
        _ if !puzzle.contains(&0) => "full board",
        kind => kind,
    }
}

#[test]
fn each_of_the_six_sorts_comes_directly_after_each_other() {
    let mut pairs = BTreeSet::new();
    for input in &QUICK.1 {
        let sorts = Vec::from_iter(input.lines().skip(1).map(values).map(sort));
        pairs.extend(sorts.windows(2).map(|pair| (pair[0], pair[1])));
    }
    pairs.retain(|&(first, second)| !first.is_empty() && !second.is_empty());
    assert_eq!(pairs.iter().filter(|(first, second)| first != second).count(), 6 * 5, "{pairs:?}");
}

#[test]
fn a_flag_for_a_repeat_that_is_never_reset_is_found() {
    let report = failed_quickly(&["repeat-flag"]);
    let [first, second] = shown_input(&report)[..] else { panic!("{report}") };
    assert_eq!([first, second].map(sort), ["repeated digit", "unique"]);
    assert_says(&report, &["Look for state"]);
}

#[test]
fn the_committed_files_are_current() {
    let current = Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge");
    fs::create_dir_all(&current).unwrap();
    let mut is_current = true;
    for (number, input) in (1..).zip(QUICK.1.clone()) {
        let answers = (1..).zip(input.lines().skip(1).map(values).map(searched));
        let output = answers.map(|(n, answer)| format!("Case {n}: {answer}\n")).collect();
        for (name, text) in
            [(format!("{number:02}.in"), input), (format!("{number:02}.out"), output)]
        {
            fs::write(current.join(&name), &text).unwrap();
            is_current &= fs::read_to_string(format!("examples/judge/{name}")).ok() == Some(text);
        }
    }
    assert!(is_current, "run: cp {}/* examples/judge", current.display());
    assert_eq!(fs::read_dir("examples/judge").unwrap().count(), 40);
}

#[test]
fn a_fault_for_one_count_is_found() {
    for count in 1..=10 {
        let report = failed_quickly(&[&format!("wrong-at-count={count}")]);
        assert_eq!(shown_input(&report).len(), count);
        assert!(!report.contains("state"), "{report}");
    }
    assert_says(&failed_quickly(&["crash-at-count=1"]), &["Runtime error on this input:\n\n1\n"]);
}

#[test]
fn a_fault_on_a_full_board_that_comes_first_is_found() {
    let [puzzle] = shown_input(&failed_quickly(&["full-first"]))[..] else { panic!() };
    assert!(!puzzle.contains(&0));
}

#[test]
fn each_link_forgotten_among_the_givens_is_named() {
    for link in LINKS.split(' ') {
        let fault = format!("givens={link}");
        let report = failed_quickly(&[&fault]);
        assert_names(link, &report, &fault);
        let [puzzle] = shown_input(&report)[..] else { panic!("{report}") };
        assert_eq!(broken_pairs(puzzle), [link]);
        assert_says(
            &report,
            &["Wrong answer on", "linked and consecutive", "No run without conflicting"],
        );
    }
}

#[test]
fn each_link_forgotten_in_the_search_is_named() {
    for link in LINKS.split(' ') {
        let fault = format!("search={link}");
        let report = failed_quickly(&[&fault]);
        assert_names(link, &report, &fault);
        let [puzzle] = shown_input(&report)[..] else { panic!("{report}") };
        assert!(search::obeys_rules(puzzle) && !report.contains("conflicting givens"), "{report}");
    }
}

#[test]
fn each_link_forgotten_on_full_boards_is_named() {
    for link in LINKS.split(' ') {
        let fault = format!("full={link}");
        let report = failed_quickly(&[&fault]);
        assert_names(link, &report, &fault);
        let [puzzle] = shown_input(&report)[..] else { panic!("{report}") };
        assert_eq!((broken_pairs(puzzle), puzzle.contains(&0)), (vec![link.into()], false));
    }
}

#[test]
fn each_repeat_that_is_allowed_is_found() {
    let pairs = ('A'..='H').flat_map(|a| (a..='H').skip(1).map(move |b| format!("{a}{b}")));
    for pair in pairs.filter(|pair| !LINKS.contains(pair) && pair != "AH") {
        let report = failed_quickly(&[&format!("repeat={pair}")]);
        assert_eq!(broken_pairs(shown_input(&report)[0]), [pair]);
        assert_says(&report, &["repeat a digit"]);
    }
}
