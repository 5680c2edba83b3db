//! The library's interface, against an independent search.

mod search;

use std::collections::BTreeMap;

use eight_circles::{Answer, Conflict, Puzzle, Solution};

#[test]
fn every_puzzle_agrees_with_the_search() {
    let mut counts = BTreeMap::new();
    for values in (0..9u32.pow(8)).map(search::numbered) {
        let puzzle = Puzzle::new(values).unwrap();
        let expected = search::solutions(values);
        assert_eq!(puzzle.to_array(), values);
        assert!(puzzle.solutions().map(Solution::to_array).eq(expected.clone()), "{puzzle}");
        match puzzle.solve() {
            Answer::NoAnswer => assert!(expected.is_empty(), "{puzzle}"),
            Answer::Unique(solution) => assert_eq!(expected, [solution.to_array()], "{puzzle}"),
            Answer::NotUnique => assert!(expected.len() > 1, "{puzzle}"),
        }
        *counts.entry(search::kind(values)).or_insert(0) += 1;
    }
    assert_eq!(
        Vec::from_iter(counts),
        [("ambiguous", 31), ("conflicting", 42_938_188), ("impossible", 107_542), ("unique", 960)]
    );
}

#[test]
fn every_puzzle_gets_the_hint_the_culprits_and_the_conflicts_of_the_search() {
    for values in (0..9u32.pow(8)).map(search::numbered) {
        let puzzle = Puzzle::new(values).unwrap();
        let hint = search::player::hint(&search::solutions(values));
        assert_eq!(puzzle.hint(), hint.map(|hint| Puzzle::new(hint).unwrap()), "{puzzle}");

        // This also shows that one or two givens are always enough.
        let mask = search::player::culprits(values);
        let culprits =
            Puzzle::new(std::array::from_fn(|circle| values[circle] * (mask >> circle & 1)));
        assert_eq!(mask == 0, hint.is_some(), "{puzzle}");
        assert_eq!(puzzle.culprits(), culprits.ok().filter(|_| mask != 0), "{puzzle}");

        let circles = puzzle.conflicts().map(Conflict::circles);
        let mask = circles.fold(0, |mask, [a, b]| mask | 1 << a | 1 << b);
        assert_eq!(mask, search::player::conflicts(values), "{puzzle}");
    }
}

#[test]
fn the_solutions_are_the_published_four() {
    let solutions: Vec<_> = Puzzle::default().solutions().map(|one| one.to_string()).collect();
    assert_eq!(
        solutions,
        ["2 5 8 6 3 1 4 7", "2 6 8 5 4 1 3 7", "7 3 1 4 5 8 6 2", "7 4 1 3 6 8 5 2"]
    );
}

#[test]
fn a_conflict_names_its_circles() {
    let puzzle = Puzzle::new([1, 2, 0, 0, 0, 0, 0, 1]).unwrap();
    assert_eq!(Vec::from_iter(puzzle.conflicts().map(Conflict::circles)), [[0, 1], [0, 7]]);
    let first = puzzle.conflicts().next().unwrap();
    assert_eq!(format!("{first:?}"), "Conflict { circles: ['A', 'B'], digits: [1, 2] }");
}

#[test]
fn arrays_puzzles_and_solutions_convert() {
    for values in [[7, 3, 1, 4, 5, 8, 0, 0], [0, 0, 9, 0, 0, 0, 0, 0]] {
        assert_eq!(Puzzle::try_from(values), Puzzle::new(values));
    }
    for (solution, digits) in Puzzle::default().solutions().zip(search::solutions([0; 8])) {
        assert_eq!(<[u8; 8]>::from(solution), digits);
        assert_eq!(Ok(Puzzle::from(solution)), Puzzle::new(digits));
    }
}

#[test]
fn solutions_are_ordered_by_their_digits() {
    let solutions = || Puzzle::default().solutions();
    for (a, b) in solutions().flat_map(|a| solutions().map(move |b| (a, b))) {
        assert_eq!(a.cmp(&b), a.to_string().cmp(&b.to_string()));
    }
}

#[test]
fn both_iterators_can_cycle() {
    let solutions = Puzzle::default().solutions();
    assert!(solutions.clone().cycle().skip(4).take(4).eq(solutions));
    let conflicts = Puzzle::new([1, 2, 0, 0, 0, 0, 0, 1]).unwrap().conflicts();
    assert!(conflicts.clone().cycle().skip(2).take(2).eq(conflicts));
}

#[test]
fn the_first_value_above_8_is_named() {
    for (circle, letter) in ('A'..='H').enumerate() {
        for (value, later) in (9..=255).flat_map(|value| [(value, 0), (value, 8), (value, 255)]) {
            let mut values = [8; 8];
            values[circle..].fill(later);
            values[circle] = value;
            let error = Puzzle::new(values).unwrap_err().to_string();
            assert_eq!(error, format!("found {value} in circle {letter}, expected 0 to 8"));
        }
    }
}

#[test]
fn text_is_read_spaced_or_compact() {
    for text in ["7 3 1 4 5 8 0 0", "73145800", " 731458._\n", "07,3;1\t4  5, 8 . _,"] {
        assert_eq!(text.parse(), Puzzle::new([7, 3, 1, 4, 5, 8, 0, 0]), "{text:?}");
    }
}

#[test]
fn malformed_text_has_a_named_cause() {
    for (text, cause) in [
        ("", "found 0 values"),
        ("7", "found 1 value,"),
        ("7314580", "found 7 values"),
        ("7 3 1 4 5 8 0 0 0", "found 9 values"),
        ("73945800", "found 9 in circle C"),
        ("7314 5800", "found 7314 in circle A"),
        ("7 256 0 0 0 0 0 0", "found 256 in circle B"),
        ("0 99999999999999999999", "found a number of 20 digits or more in circle B"),
        ("7 +3 1 4 5 8 0 0", "found the character '+'"),
        ("7 0.5 1 4 5 8 0 0", "found the character '.'"),
        ("7é145800", "found the character 'é'"),
        ("7\x1b145800", r"found the character '\u{1b}'"),
    ] {
        let error = text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.starts_with(cause), "{text:?}: {error}");
    }
}

#[test]
fn display_pads_and_debug_names_the_type() {
    let puzzle: Puzzle = "05000000".parse().unwrap();
    assert_eq!(format!("{:>12}|{puzzle:16}|", Answer::NoAnswer), "   No answer|0 5 0 0 0 0 0 0 |");
    assert_eq!(format!("{puzzle:?}"), "Puzzle(0 5 0 0 0 0 0 0)");
    assert_eq!(format!("{:?}", puzzle.solve()), "Unique(Solution(2 5 8 6 3 1 4 7))");
}
