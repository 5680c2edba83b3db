use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

thread_local! {
    /// How many cases the fast path has answered.
    pub static PLAIN_LINES: Cell<usize> = const { Cell::new(0) };
}

/// The sizes of buffer that select each path.
const GRAMMAR: usize = SMALLEST_BUFFER;
const FAST: usize = FAST_BUFFER;

type Outcome = (String, Option<JudgeError>);

fn run<'a, const N: usize>(mut judge: Judge, pieces: impl Iterator<Item = &'a [u8]>) -> Outcome {
    let mut buffer = [0; N];
    let mut answers = String::new();
    for mut piece in pieces.chain([Judge::END]) {
        while !piece.is_empty() {
            match judge.feed(&mut piece, &mut buffer) {
                Ok(text) => answers += core::str::from_utf8(text).unwrap(),
                Err(error) => return (answers, Some(error)),
            }
        }
    }
    (answers, None)
}

fn whole<const N: usize>(judge: Judge, input: &[u8]) -> Outcome {
    run::<N>(judge, [input].into_iter())
}

fn resumed(settled: u64) -> Judge {
    Judge { reader: Reader::resumed(settled), printer: Printer::resumed(settled) }
}

fn printed<const N: usize>(settled: u64, mut puzzles: &[Puzzle]) -> String {
    let mut printer = Printer::resumed(settled);
    let mut answers = Vec::new();
    while !puzzles.is_empty() {
        answers.extend_from_slice(printer.print(&mut puzzles, &mut [0; N]));
    }
    String::from_utf8(answers).unwrap()
}

/// Half are parts of a solution, since random values would nearly all have no answer.
fn puzzle() -> impl Strategy<Value = Puzzle> {
    let solutions: Vec<_> = Puzzle::default().solutions().map(|one| one.to_array()).collect();
    let part = (select(solutions), any::<u8>(), any::<u8>())
        .prop_map(|(digits, a, b)| core::array::from_fn(|i| digits[i] * ((a & b) >> i & 1)));
    prop_oneof![part, [const { 0..=8u8 }; 8]].prop_map(|values| Puzzle::new(values).unwrap())
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Edit {
    Insert,
    Replace,
    Remove,
}

/// Lines of one layout under a count that may be absent or wrong, with a few edits.
fn input() -> impl Strategy<Value = Vec<u8>> {
    let puzzles = prop::collection::vec(puzzle(), 0..450);
    let byte = prop_oneof![3 => select(&b" \t,\n\r089\x1a"[..]), 1 => any::<u8>()];
    let edit = select(&[Edit::Insert, Edit::Replace, Edit::Remove][..]);
    let edits = prop::collection::vec((any::<Index>(), edit, byte), 0..4);
    let count_error = select(&[None, Some(0), Some(0), Some(0), Some(-1), Some(-70), Some(1)][..]);
    let end = select(&["\n", "\r\n", "\r", " \n", ",\r\n", "  \n"][..]);
    (puzzles, select(&[" ", " ", "\t", ",", ";"][..]), end, count_error, edits).prop_map(
        |(puzzles, separator, end, count_error, edits)| {
            let count = count_error.map(|error| puzzles.len().saturating_add_signed(error));
            let lines = count.iter().map(usize::to_string);
            let lines = lines.chain(puzzles.iter().map(Puzzle::to_string));
            let mut input = lines
                .map(|line| line.replace(' ', separator) + end)
                .collect::<String>()
                .into_bytes();
            for (at, edit, byte) in edits {
                let at = at.index(input.len() + 1);
                if edit != Edit::Insert && at < input.len() {
                    input.remove(at);
                }
                if edit != Edit::Remove {
                    input.insert(at, byte);
                }
            }
            input
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(2514),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn fast_path_grammar_and_any_split_agree(
        input in input(),
        cuts in prop::collection::vec(any::<Index>(), 0..8),
        size in 1..200usize,
    ) {
        let expected = whole::<GRAMMAR>(Judge::new(), &input);
        let mut cuts: Vec<_> = cuts.iter().map(|cut| cut.index(input.len() + 1)).collect();
        cuts.extend([0, input.len()]);
        cuts.sort();
        let pieces = cuts.windows(2).map(|cut| &input[cut[0]..cut[1]]);
        prop_assert_eq!(&whole::<FAST>(Judge::new(), &input), &expected);
        prop_assert_eq!(&run::<FAST>(Judge::new(), pieces), &expected);
        prop_assert_eq!(&run::<FAST>(Judge::new(), input.chunks(size)), &expected);
        prop_assert_eq!(&run::<GRAMMAR>(Judge::new(), input.chunks(1)), &expected);
    }

    #[test]
    fn case_numbers_are_right_across_each_change_of_width(
        puzzles in prop::collection::vec(puzzle(), 250),
        digits in 1..=19u32,
        before in 1..150u64,
        end in select(&["\n", "\r\n"][..]),
    ) {
        let settled = 10u64.pow(digits).saturating_sub(before + 1);
        let input: String = puzzles.iter().map(|puzzle| format!("{puzzle}{end}")).collect();
        let cases = (settled + 1..).zip(&puzzles);
        let expected = (cases.map(|(n, p)| format!("Case {n}: {}\n", p.solve())).collect(), None);
        prop_assert_eq!(&whole::<GRAMMAR>(resumed(settled), input.as_bytes()), &expected);
        prop_assert_eq!(&whole::<FAST>(resumed(settled), input.as_bytes()), &expected);
        prop_assert_eq!(&printed::<SMALLEST_BUFFER>(settled, &puzzles), &expected.0);
        prop_assert_eq!(&printed::<1000>(settled, &puzzles), &expected.0);
    }
}

/// Every layout that the fast path is meant to take.
pub fn layouts() -> impl Iterator<Item = String> {
    [" ", "\t", ",", ";"].into_iter().flat_map(|separator| {
        let ends = ["\n", "\r\n", " \n", " \r\n"];
        ends.map(|end| format!("7 3 1 4 5 8 0 0{end}").replace(' ', separator))
    })
}

/// Five lines: four for the vector code, then one for the portable code.
#[test]
fn no_changed_byte_slips_through_the_fast_path() {
    for line in layouts().chain(["8 0 8 0 8 0 8 0\n".into()]) {
        let clean = line.repeat(5).into_bytes();
        for (at, byte) in (0..clean.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut input = clean.clone();
            input[at] = byte;
            assert_eq!(whole::<FAST>(resumed(99), &input), whole::<GRAMMAR>(resumed(99), &input));
        }
    }
}

/// Both paths give the same answers, so this counts the cases that the fast one gave.
#[test]
fn feed_reaches_the_fast_path_and_returns_to_it_after_an_odd_line() {
    for line in layouts() {
        let lines = line.repeat(150);
        let input = format!("302\n{lines}7, 0, 0, 0, 0, 0, 0, 0\r\r\n{lines}{line}");
        PLAIN_LINES.set(0);
        assert_eq!(whole::<GRAMMAR>(Judge::new(), input.as_bytes()).1, None);
        assert_eq!(PLAIN_LINES.get(), 0);
        assert_eq!(whole::<FAST>(Judge::new(), input.as_bytes()).1, None);
        // All but the odd one and the last.
        assert_eq!(PLAIN_LINES.get(), 302 - 2, "{line:?}");
    }
}

#[test]
fn it_stops_at_the_end_of_the_last_line() {
    for count in [0, 1, 300] {
        let input = format!("{count}\n{}", "0 0 0 0 0 0 0 0\n".repeat(count + 2));
        let mut judge = Judge::new();
        let mut rest = input.as_bytes();
        while !judge.is_done() {
            judge.feed(&mut rest, &mut [0; FAST]).unwrap();
        }
        assert_eq!(rest.len(), 32);
    }
}

#[test]
fn a_refused_byte_can_be_replaced() {
    let mut judge = Judge::new();
    let mut buffer = [0; GRAMMAR];
    let mut input = &b"1\n7 3 1 4 5 8 0 0!\n"[..];
    let error = judge.feed(&mut input, &mut buffer).unwrap_err();
    assert_eq!(input, b"!\n");
    assert_eq!(judge.feed(&mut input, &mut buffer), Err(error));
    assert_eq!(judge.feed(&mut &b"\n"[..], &mut buffer).unwrap(), b"Case 1: 7 3 1 4 5 8 6 2\n");
}

#[test]
fn each_fault_has_its_line_its_message_and_only_settled_answers() {
    const HUGE: &str = "18446744073709551616";
    // `#` stands for a whole case.
    for (input, answers, line, words) in [
        ("", 0, None, "found no values"),
        (" ,\n\x1a1\n#", 0, None, "found no values"),
        ("18446744073709551615\n#", 1, None, "found 1 case, expected the 18446744073709551615"),
        (HUGE, 0, Some(1), "count that is too large"),
        (&format!("1\n0 {HUGE}"), 0, Some(2), "a number of 20 digits or more in circle B"),
        ("1\n0 0 256 0", 0, Some(2), "found 256 in circle C"),
        ("264 0 0 0 0 0 0 0", 0, Some(1), "found 264 in circle A"),
        ("7 0 9", 0, Some(1), "9 in circle C (circle B, if the line starts with the count)"),
        ("1 0 0 0 0 0 0 0 9", 0, Some(1), "found 9 in circle H,"),
        ("2 5 8 6 3 1 4 7 0", 0, Some(1), "found 9 values, expected 8, or the count alone or"),
        ("0 3 1", 0, Some(1), "found 3 values"),
        ("0 #", 0, Some(1), "found 9 values or more, expected 8: the count announces 0 cases"),
        ("3 # #\n#", 1, Some(1), "found 17 values"),
        ("2\n# # 0", 1, Some(2), "found 17 values or more, expected 16"),
        ("3\r\r\n\n# # 0", 1, Some(4), "found 17 values, expected 8 per case"),
        ("2\n# #x", 0, Some(2), "found the character 'x'"),
        ("2\n# # x", 1, Some(2), "found the character 'x'"),
        ("1\n0.5", 0, Some(2), "found the character '.'"),
        ("#\n\0", 1, Some(2), r"found the byte '\x00'"),
        ("1\n#\n\n0", 1, Some(4), "found more input after the 1 case announced"),
    ] {
        let (text, error) =
            whole::<FAST>(Judge::new(), input.replace('#', "7 0 0 0 0 0 0 0").as_bytes());
        let error = error.expect(input);
        assert_eq!((text.lines().count(), error.line()), (answers, line), "{input:?}");
        assert!(error.to_string().contains(words), "{input:?}: {error}");
    }
}
