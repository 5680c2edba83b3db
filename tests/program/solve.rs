use crate::*;

type Given = (usize, u8);

#[test]
fn every_form_of_a_puzzle_gets_the_judges_answer() {
    for args in ["7 3 1 4 5 8 0 0", "73145800", "731458._", "7 3 1 4 5 8 . _", "７３１４５８００"]
    {
        assert_eq!(printed(&format!("solve {args}")), "7 3 1 4 5 8 6 2\n");
    }
    Command::new(PROGRAM)
        .args(["solve", "7 0 0 0 0 0 0 0"])
        .assert()
        .success()
        .stdout("Not unique\n");
    assert_eq!(printed("solve 12345678"), "No answer\n");
}

#[test]
fn all_lists_the_solutions_in_order() {
    assert_eq!(printed("solve --all 7......."), "7 3 1 4 5 8 6 2\n7 4 1 3 6 8 5 2\n");
    assert_eq!(printed("solve 73...... --all"), "7 3 1 4 5 8 6 2\n");
    assert_eq!(printed("solve 1....... --all"), "No answer\n");
}

#[test]
fn the_board_is_drawn_with_its_links() {
    let board = r"
      A             [7]
    / | \          / | \
  B - C - D      . - 1 - .
  | X | X |      | X | X |
  E - F - G      . -[8]- .
    \ | /          \ | /
      H              2
";
    assert!(printed("solve 7....8.. --explain").contains(board));
}

#[test]
fn a_unique_answer_is_explained_truly() {
    for puzzle in generated("--all --kind unique") {
        let (reason, all) = (explain(puzzle), search::solutions([0; 8]));
        assert_eq!(reason.len(), 1 + all.len());
        for (line, solution) in reason[1..].iter().zip(all) {
            assert!(line.starts_with(&spaced(solution)));
            match givens_in(line)[..] {
                [] => assert_eq!(spaced(solution), searched(puzzle)),
                [(circle, digit)] => assert!(puzzle[circle] == digit && solution[circle] != digit),
                _ => panic!("{line}"),
            }
        }
    }
}

#[test]
fn an_ambiguous_answer_is_explained_truly() {
    for mut puzzle in generated("--all --kind ambiguous") {
        let (reason, solutions) = (explain(puzzle), search::solutions(puzzle));
        let [count, listed @ .., shared, settling] = &reason[..] else { panic!("{reason:?}") };
        assert!(count.starts_with(&format!("{} ", solutions.len())));
        assert_eq!(Vec::from_iter(listed.iter().map(|line| values(line))), solutions);
        assert_eq!(givens_in(shared), agreed(&solutions));

        let [(circle, digit)] = givens_in(settling)[..] else { panic!("{settling}") };
        assert_eq!(std::mem::replace(&mut puzzle[circle], digit), 0);
        assert_eq!(search::kind(puzzle), "unique");
        assert!(settling.contains(&searched(puzzle)));
    }
}

#[test]
fn an_impossible_puzzle_is_explained_truly() {
    // Drawn puzzles mostly hold a given that fails alone, so add some that need two.
    let pairs = [[2, 0, 0, 0, 5, 0, 0, 0], [0, 3, 0, 0, 6, 0, 0, 2]];
    for puzzle in generated("--kind impossible --count 1000").into_iter().chain(pairs) {
        let reason = explain(puzzle);
        let part = |bits: u8| std::array::from_fn(|circle| puzzle[circle] * (bits >> circle & 1));
        let is_lost = |bits: u8| search::solutions(part(bits)).is_empty();

        let culprits = givens_in(&reason[0]);
        assert!(culprits.iter().all(|&(circle, digit)| puzzle[circle] == digit));
        assert!(is_lost(culprits.iter().map(|(circle, _)| 1 << circle).sum()));
        assert!(!(0..=255u8).filter(|bits| bits.count_ones() < culprits.len() as u32).any(is_lost));

        assert_eq!(reason.len(), if culprits.len() == 1 { 2 } else { 1 });
        if let [(circle, _)] = culprits[..] {
            let all = search::solutions([0; 8]);
            let fits = (1..=8).filter(|&digit| all.iter().any(|one| one[circle] == digit));
            let named = reason[1].bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0');
            assert!(named.eq(fits), "{reason:?}");
            assert!(reason[1].starts_with(&format!("Circle {}", char::from(b'A' + circle as u8))));
        }
    }
}

#[test]
fn every_broken_rule_is_named() {
    for puzzle in generated("--kind conflicting --count 1000") {
        let pairs = (0..8).flat_map(|a| (a + 1..8).map(move |b| (a, b)));
        let broken: Vec<_> = pairs.filter(|&(a, b)| search::clash(puzzle, a, b)).collect();
        let reason = explain(puzzle);
        assert_eq!(reason.len(), 1 + broken.len());
        for (line, (a, b)) in reason[1..].iter().zip(broken) {
            assert_eq!(givens_in(line), [(a, puzzle[a]), (b, puzzle[b])]);
            let rule = if puzzle[a] == puzzle[b] { "repeat a digit" } else { "and consecutive" };
            assert!(line.ends_with(rule), "{line}");
        }
    }
}

/// Checks the answer and the board's digits, and returns the lines of the reason.
fn explain(puzzle: [u8; 8]) -> Vec<String> {
    let text = printed(&format!("solve {} --explain", spaced(puzzle)));
    let parts: Vec<_> = text.split("\n\n").collect();
    let [answer, board, _legend, reason] = parts[..] else { panic!("{text}") };
    assert_eq!(answer, searched(puzzle));

    let mut cells = ["."; 8].map(String::from);
    for (circle, digit) in agreed(&search::solutions(puzzle)) {
        cells[circle] = digit.to_string();
    }
    for circle in (0..8).filter(|&circle| puzzle[circle] != 0) {
        cells[circle] = format!("[{}]", puzzle[circle]);
    }
    assert_eq!(
        board.replace(|c: char| !c.is_ascii_digit() && !"[.]".contains(c), ""),
        cells.concat()
    );
    reason.lines().map(|line| line.trim().into()).collect()
}

fn agreed(solutions: &[[u8; 8]]) -> Vec<Given> {
    let first = solutions.iter().take(1).flat_map(|one| one.iter().copied().enumerate());
    first.filter(|&(circle, digit)| solutions.iter().all(|one| one[circle] == digit)).collect()
}

/// Each "A = 7" in a line.
fn givens_in(line: &str) -> Vec<Given> {
    let givens = line.as_bytes().windows(5).filter(|text| &text[1..4] == b" = ");
    givens.map(|text| (usize::from(text[0] - b'A'), text[4] - b'0')).collect()
}
