use std::fs;

use crate::*;

#[test]
fn each_fixture_gets_its_answers_status_and_message() {
    let table = fs::read_to_string("tests/fixtures/cases.tsv").unwrap();
    let cases: Vec<Vec<_>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert_eq!(fs::read_dir("tests/fixtures").unwrap().count(), 2 * cases.len() + 1);

    for case in cases {
        let [name, status, line, words, _] = case[..] else { panic!("{case:?}") };
        let path = format!("tests/fixtures/{name}.in");
        let expected = fs::read_to_string(format!("tests/fixtures/{name}.out")).unwrap();
        for (run, source) in [(run(&path), &*path), (answer(fs::read(&path).unwrap()), "<stdin>")] {
            assert_eq!((run.status.to_string().as_str(), &run.out), (status, &expected), "{name}");
            if words == "-" {
                assert_eq!(run.err, "", "{name}");
            } else {
                let place = if line == "-" { source.into() } else { format!("{source}:{line}") };
                assert!(run.err.starts_with(&format!("eight-circles: {place}: ")), "{run:?}");
                assert!(run.err.contains(words) && run.err.lines().count() == 1, "{run:?}");
            }
        }
    }
}

#[test]
fn the_shipped_sample_is_the_fixture() {
    assert_eq!(printed("examples/sample.in"), include_str!("../fixtures/sample.out"));
}
