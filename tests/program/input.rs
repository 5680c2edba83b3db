use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::*;

const ROW: &str = "7 3 1 4 5 8 0 0";
const ANSWER: &str = "Case 1: 7 3 1 4 5 8 6 2\n";

/// Every kind of thing that the format gives a meaning to or must refuse.
const PIECES: &[&str] = &[
    " ",
    "\t",
    ",",
    ";",
    "\n",
    "\r",
    "\r\n",
    "\u{a0}",
    "\u{200b}",
    "\u{3000}",
    "，",
    "；",
    "0",
    "1",
    "2",
    "8",
    "9",
    "７",
    "-",
    "+",
    ".",
    "#",
    "x",
    "题",
    "𝒜",
    "\0",
    "\x0c",
    "\x1a",
    "\u{feff}",
    "\u{2028}",
    "18446744073709551616",
    " 7 0 0 0 0 0 0 0",
    " 7 3 1 4 5 8 0 0\n",
    "",
];

fn check(input: &[u8]) {
    let (run, verdict) = (answer(input), naive::read(input));
    let line = |message: &str| {
        let place = message.strip_prefix("eight-circles: <stdin>:").expect(message);
        assert!(!message.contains(char::is_control), "{message:?}");
        place.split(':').next().unwrap().parse().ok()
    };
    let messages: Vec<_> = run.err.lines().map(line).collect();
    assert_eq!((run.status, messages), (verdict.refused.into(), verdict.messages), "{}", run.err);
    assert_eq!(run.out, verdict.answers);
}

fn encoded(text: impl Strategy<Value = String>) -> impl Strategy<Value = Vec<u8>> {
    (text, 0..6).prop_map(|(text, encoding)| {
        let marked = format!("\u{feff}{text}");
        match encoding {
            0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            2 => marked.into_bytes(),
            _ => text.into_bytes(),
        }
    })
}

fn clean_text() -> impl Strategy<Value = String> {
    let row = select(&[ROW, "7 0 0 0 0 0 0 0", "0 5 0 0 0 0 0 0", "1 2 3 4 5 6 7 8"][..]);
    let rows = prop_oneof![0..4usize, 100..130usize]
        .prop_flat_map(move |len| prop::collection::vec(row.clone(), len));
    let title = select(&["", "", "Sample Input\n", " # one\r\r二\n"][..]);
    let end = select(&["\n", "\n", "\r\n", "\r", " ", "，\n\n"][..]);
    (title, any::<bool>(), rows, end).prop_map(|(title, counted, rows, end)| {
        let count = if counted { format!("{}{end}", rows.len()) } else { String::new() };
        format!("{title}{count}{}{end}", rows.join(end))
    })
}

fn changed_text() -> impl Strategy<Value = String> {
    (clean_text(), any::<Index>(), 0..2usize, select(PIECES)).prop_map(|(text, at, cut, piece)| {
        let (chars, at) = (text.chars(), at.index(text.chars().count() + 1));
        chars.clone().take(at).chain(piece.chars()).chain(chars.skip(at + cut)).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(2514),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_bytes_are_read_as_the_naive_reader_does(input in any::<Vec<u8>>()) {
        check(&input);
    }

    #[test]
    fn a_jumble_is_read_as_the_naive_reader_does(
        input in encoded(prop::collection::vec(select(PIECES), 0..12).prop_map(|all| all.concat())),
    ) {
        check(&input);
    }

    #[test]
    fn a_changed_character_is_read_as_the_naive_reader_does(input in encoded(changed_text())) {
        check(&input);
    }

    #[test]
    fn a_changed_byte_is_read_as_the_naive_reader_does(
        mut input in encoded(clean_text()),
        at: Index,
        byte: u8,
    ) {
        let at = at.index(input.len());
        input[at] = byte;
        check(&input);
    }
}

#[test]
fn just_the_unicode_spaces_part_values() {
    for c in ('\u{80}'..='\u{3000}').filter(|c| c.is_whitespace()).chain('\u{200b}'..='\u{200d}') {
        check(ROW.replace(' ', &c.to_string()).as_bytes());
    }
}

#[test]
fn line_numbers_are_exact_millions_of_lines_in() {
    for end in ["\n", "\r\n"] {
        let rows = format!("{ROW}{end}").repeat(1_000_000);
        let run = answer(format!("3000000{end}{rows}{end}{ROW}\u{a0}{end}{rows}7 x{end}"));
        assert!(run.err.starts_with("eight-circles: <stdin>:2000004: "), "{}", run.err);
        assert_eq!(run.out.lines().count(), 2_000_001);
        assert!(run.out.ends_with("\nCase 2000001: 7 3 1 4 5 8 6 2\n"));
    }
}

#[test]
fn long_runs_of_nothing_are_read_through() {
    for (filler, len) in [(" ", 100_000_000), ("\n", 1_000_000), ("0", 1_000_000)] {
        let run = answer(format!("1\n{}{ROW}", filler.repeat(len)));
        assert_eq!(run, Run { status: 0, out: ANSWER.into(), err: String::new() });
    }
}

#[test]
fn messages_stay_short() {
    let (digits, title) = ("7".repeat(1_000_000), "é\x07".repeat(2048));
    for input in [format!("1\n{digits}"), digits, format!("{title}\n{ROW}"), title] {
        let message = answer(input).err;
        assert!((1..300).contains(&message.len()) && !message.contains('\x07'), "{message}");
    }
}

#[test]
fn a_title_has_4096_characters_at_most() {
    let half = "题".repeat(2048);
    assert_eq!(answer(format!("{half}\r\n\n  {half}\n{ROW}")).out, ANSWER);
    let run = answer(format!("{half}\r\n\n#{half}\n{ROW}"));
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.err.contains(":3: found a title of more than 4096 characters"), "{run:?}");
}

#[test]
fn a_title_between_cr_and_lf_keeps_its_line() {
    assert!(answer("\rTitle\n1\n9").err.contains(":4: found 9 in circle A"));
}

#[test]
fn a_row_taken_for_a_title_is_named_in_the_error() {
    let run = answer("O 3 1 4 5 8 0 0\n");
    assert!(
        run.status == 1 && run.err.contains("skipped the title \"O 3 1 4 5 8 0 0\""),
        "{run:?}"
    );
}

#[test]
fn a_regular_file_is_checked_to_its_end() {
    let run = answer(format!("1\n{ROW}{}x", "\n".repeat(1_000_000)));
    assert_eq!((run.status, run.out.as_str()), (0, ANSWER));
    assert!(run.err.contains(":1000002: warning: "), "{run:?}");
}
