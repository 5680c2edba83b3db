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
        let reason = explain(puzzle);
        let all = search::solutions([0; 8]);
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
        let reason = explain(puzzle);
        let solutions = search::solutions(puzzle);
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
    // Random puzzles mostly hold a given that fails alone, so add some that need two.
    let pairs = [[2, 0, 0, 0, 5, 0, 0, 0], [0, 3, 0, 0, 6, 0, 0, 2]];
    let lone = (0..64)
        .map(|i| std::array::from_fn(|circle| u8::from(circle == i / 8) * (i % 8 + 1) as u8));
    let lone = lone.filter(|&puzzle| search::kind(puzzle) == "impossible");
    for puzzle in generated("--kind impossible --count 1000").into_iter().chain(pairs).chain(lone) {
        let reason = explain(puzzle);
        let part = |bits: u8| std::array::from_fn(|circle| puzzle[circle] * (bits >> circle & 1));
        let is_lost = |bits: u8| search::solutions(part(bits)).is_empty();

        let culprits = givens_in(&reason[0]);
        assert!(culprits.iter().all(|&(circle, digit)| puzzle[circle] == digit));
        assert!(is_lost(culprits.iter().map(|(circle, _)| 1 << circle).sum()));
        assert!(!(0..=255u8).filter(|bits| bits.count_ones() < culprits.len() as u32).any(is_lost));

        if let [(circle, _)] = culprits[..] {
            assert_eq!(reason[1..].join(" "), from_the_links(circle));
        } else {
            assert_eq!(reason.len(), 5);
            for (line, solution) in reason[1..].iter().zip(search::solutions([0; 8])) {
                let [given @ (circle, digit)] = givens_in(line)[..] else { panic!("{line}") };
                assert!(line.starts_with(&spaced(solution)) && culprits.contains(&given));
                assert_ne!(solution[circle], digit);
            }
        }
    }
}

/// The reason for a circle's digits. Each fact in it is asserted here, from the grid and the search.
fn from_the_links(circle: usize) -> String {
    let [a, c, f, h] = [0, 2, 5, 7];
    let is_linked = |a: usize, b: usize| {
        let mut board = [0; 8];
        board[a] = 1;
        board[b] = 2;
        search::clash(board, a, b)
    };
    let all = search::solutions([0; 8]);
    let digits = |circle: usize| {
        Vec::from_iter((1..=8).filter(|&digit| all.iter().any(|one| one[circle] == digit)))
    };
    for (middle, end) in [(c, h), (f, a)] {
        assert!((0..8).filter(|&other| other != middle && !is_linked(middle, other)).eq([end]));
        assert!(all.iter().all(|one| one[middle].abs_diff(one[end]) == 1));
        assert_eq!((digits(middle), digits(end)), (vec![1, 8], vec![2, 7]));
    }

    let step = |middle, end| {
        format!(
            "{middle} is linked to every circle but {end}, so its digit can have only one consecutive digit, which goes in {end}."
        )
    };
    match char::from(b'A' + circle as u8) {
        'C' => step('C', 'H') + " So C can hold only 1 or 8.",
        'F' => step('F', 'A') + " So F can hold only 1 or 8.",
        'H' => step('C', 'H') + " So C is 1 or 8, and H can hold only 2 or 7.",
        'A' => step('F', 'A') + " So F is 1 or 8, and A can hold only 2 or 7.",
        side => {
            assert_eq!(digits(circle), [3, 4, 5, 6]);
            format!(
                "C and F are each linked to every circle but one, so they take 1 and 8, the digits with only one \
                 consecutive digit. Those, 2 and 7, go in A and H. So {side} can hold only 3, 4, 5 or 6."
            )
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
