use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::*;

const CASE: &str = "7 3 1 4 5 8 0 0";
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
    "_",
    "e",
    "\"",
    "[",
    "`",
    ".0",
    "e+00",
    "73145800",
    "00000000\n",
    "7.......",
    "7.000000\n",
    "NA,",
    "O 5 0 0 0 0 0 0\n",
    "",
];

/// Ways to write a case.
const CASES: &[&str] = &[
    CASE,
    "7 0 0 0 0 0 0 0",
    "0 5 0 0 0 0 0 0",
    "1 2 3 4 5 6 7 8",
    "73145800",
    "00000002",
    "0,1,2,3,4,5,6,7",
    "7.00000.",
    ".5__....",
    "7 3 . . _ _ 0 0",
    "[7, 0, 0, 0, 0, 0, 0, 0],",
    "\"0\";\"5\";\"0\";\"0\";\"0\";\"0\";\"0\";\"0\"",
    "(7. 3.0 1.00e+00 4E-0 05.0 8 0 0)",
];

const TITLES: &[&str] = &[
    "Sample Input\n",
    " # one\r\r二\n",
    "```text\n",
    "A B C D E F G H\nNaN,3.0,1,4,5,8,.,0\n",
    "# 0 5 0 0 0 0 0 0\n",
    "#N/A,5,0,0,0,0,0,0\n",
    "O5000000\n",
    "b a c d e f g h\n",
    "NA,3,1,4,5,8,6,NA\n",
    "x314586x\n",
    "########\n",
    "  A B C D E F G H\n",
];

fn check(input: &[u8]) {
    let run = answer(input);
    let reading = naive::read(input);
    let line = |message: &str| {
        let place = message.strip_prefix("eight-circles: <stdin>:").expect(message);
        assert!(!message.contains(char::is_control), "{message:?}");
        place.split(':').next().unwrap().parse().ok()
    };
    let messages: Vec<_> = run.err.lines().map(line).collect();
    assert_eq!((run.status, messages), (reading.refused.into(), reading.messages), "{}", run.err);
    assert_eq!(run.out, reading.answers);
}

fn encoded(text: impl Strategy<Value = String>) -> impl Strategy<Value = Vec<u8>> {
    (text, ENCODINGS).prop_map(|(text, encoding)| encode(text, encoding))
}

fn clean_text() -> impl Strategy<Value = String> {
    // A long file keeps to a few forms, so that it has runs for the fast path.
    let forms = prop::collection::vec(select(CASES), 1..4);
    let cases = (forms, prop_oneof![0..4usize, 100..130usize])
        .prop_flat_map(|(forms, len)| prop::collection::vec(select(forms), len));
    let title = prop_oneof![Just(""), select(TITLES)];
    let end = select(&["\n", "\n", "\r\n", "\r", " \n", " ", "，\n\n"][..]);
    (title, 0..5, cases, end).prop_map(|(title, count, cases, end)| {
        let count = match count {
            0 => format!("{}{end}", cases.len()),
            1 => format!("{:08}{end}", cases.len()),
            2 => format!("{}.0,,,,,,,{end}", cases.len()),
            _ => String::new(),
        };
        format!("{title}{count}{}{end}", cases.join(end))
    })
}

/// A table as pandas or R prints it, with spaces.
fn printed_table() -> impl Strategy<Value = String> {
    let header = select(
        &[
            "  A B C D E F G H",
            "Puzzles\n\"\" V1 V2 V3 V4 V5 V6 V7 V8",
            "A B C D E F G",
            "id V1 V2 V3 V4 V5 V6 V7 V8",
            "# n A B C D E F G H",
            "A B C D E F G H note",
            "id a b c d e f g h note",
        ][..],
    );
    let rows = prop::collection::vec(select(CASES), 0..12);
    let start = select(&["", "", ","][..]);
    let end = select(&["\n", "\n", "\r\n", ",\n", ",6\n"][..]);
    (header, rows, select(&[0, 1, 98][..]), start, end).prop_map(
        |(header, rows, first, start, end)| {
            let rows = (first..).zip(rows).map(|(n, row)| format!("{start}\"{n}\",{row}{end}"));
            format!("{header}\n{}", rows.collect::<String>())
        },
    )
}

fn changed_text() -> impl Strategy<Value = String> {
    let text = prop_oneof![3 => clean_text(), 1 => printed_table()];
    (text, any::<Index>(), 0..2usize, select(PIECES)).prop_map(|(text, at, cut, piece)| {
        let at = at.index(text.chars().count() + 1);
        text.chars().take(at).chain(piece.chars()).chain(text.chars().skip(at + cut)).collect()
    })
}

proptest! {
    #![proptest_config(seeded())]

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
    fn a_printed_table_is_read_as_the_naive_reader_does(text in printed_table()) {
        check(text.as_bytes());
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
fn just_the_unicode_spaces_separate_values() {
    for c in ('\u{80}'..='\u{3000}').filter(|c| c.is_whitespace()).chain('\u{200b}'..='\u{200d}') {
        check(CASE.replace(' ', &c.to_string()).as_bytes());
    }
}

#[test]
fn line_numbers_are_exact_millions_of_lines_in() {
    for end in ["\n", "\r\n"] {
        let lines = format!("{CASE}{end}").repeat(1_000_000);
        let run = answer(format!("3000000{end}{lines}{end}{CASE}\u{a0}{end}{lines}7 x{end}"));
        assert!(run.err.starts_with("eight-circles: <stdin>:2000004: "), "{}", run.err);
        assert_eq!(run.out.lines().count(), 2_000_001);
        assert!(run.out.ends_with("\nCase 2000001: 7 3 1 4 5 8 6 2\n"));
    }
}

#[test]
fn long_runs_of_nothing_are_read_through() {
    for (filler, len) in [(" ", 100_000_000), ("\n", 1_000_000), ("0", 1_000_000)] {
        let run = answer(format!("1\n{}{CASE}", filler.repeat(len)));
        assert_eq!(run, Run { status: 0, out: ANSWER.into(), err: String::new() });
    }
}

#[test]
fn messages_stay_short() {
    let digits = "7".repeat(1_000_000);
    let title = "é\x07".repeat(2048);
    for input in [format!("1\n{digits}"), digits, format!("{title}\n{CASE}"), title] {
        let message = answer(input).err;
        assert!((1..300).contains(&message.len()) && !message.contains('\x07'), "{message}");
    }
}

#[test]
fn a_title_has_4096_characters_at_most() {
    let half = "题".repeat(2048);
    assert_eq!(answer(format!("{half}\r\n\n  {half}\n{CASE}")).out, ANSWER);
    let run = answer(format!("{half}\r\n\n#{half}\n{CASE}"));
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.err.contains(":3: found a title of more than 4096 characters"), "{run:?}");
}

#[test]
fn a_skipped_or_held_line_between_cr_and_lf_is_counted() {
    assert!(answer("\rTitle\n1\n9").err.contains(":4: found 9 in circle A"));
    assert!(answer("\r00000000\nx").err.contains(":3: found the character 'x'"));
}

#[test]
fn a_line_taken_for_a_title_is_named_when_a_case_is_missing() {
    let run = answer("O X 1 4 5 8 0 0\n");
    assert!(
        run.status == 1 && run.err.contains("skipped the title \"O X 1 4 5 8 0 0\""),
        "{run:?}"
    );
}

#[test]
fn what_solve_reads_as_one_puzzle_a_file_may_hold_as_one_line() {
    for case in CASES {
        let solved = Run::from(Command::new(PROGRAM).args(["solve", case]).output().unwrap());
        assert_eq!(solved.status, 0, "{case}");
        for input in [format!("{case}\n"), format!("1\n{case}")] {
            assert_eq!(answer(input).out, format!("Case 1: {}", solved.out), "{case}");
        }
    }
    for case in
        ["73145800.0", "73145800e0", "7.5 0 0 0 0 0 0 0", "7e1 0 0 0 0 0 0 0", "'7' 0 0 0 0 0 0 0"]
    {
        Command::new(PROGRAM).args(["solve", case]).assert().code(2);
        assert_eq!(answer(format!("1\n{case}")).status, 1, "{case}");
    }
}

#[test]
fn counts_and_titles_that_resemble_cases_keep_their_meaning() {
    for start in [
        "1,,,,,,,\n,,,,,,,\n",
        "00000001\n\n",
        "1.000000\n",
        "# 0 5 0 0 0 0 0 0\n#0 5 0 0 0 0 0 0\n",
        "Circle 1,Circle 2,Circle 3,Circle 4,Circle 5,Circle 6,Circle 7,Circle 8\n",
        "Run 2026 12 25 11 14 06 500\n",
        "# search in the order C F A H B D E G\n",
        "T1234567\n",
        "O 5 0 0 0 0 0 0\n1\n",
    ] {
        let run = answer(format!("{start}{CASE}\n"));
        assert_eq!((run.status, run.out.as_str()), (0, ANSWER), "{start:?}");
    }
    assert_eq!(answer("########\n73145800").out, ANSWER);
    assert_eq!(answer([b"Title \xd1\xf9\n", CASE.as_bytes()].concat()).out, ANSWER);
}

#[test]
fn row_numbers_are_dropped_however_the_table_is_written() {
    let printed = "      A    B  C  D  E  F  G  H\n12  7.0  3.0  1  4  5  8  0  0\n3   7.0  0.0  0  0  0  0  0  0\n";
    let run = answer(printed);
    assert_eq!((run.status, run.out), (0, format!("{ANSWER}Case 2: Not unique\n")));
    assert!(run.err.ends_with(", and the row numbers\n"), "{}", run.err);
}

#[test]
fn any_one_name_before_the_circles_is_that_of_the_row_numbers() {
    for name in ["", "id", "#", "# id", "h", "Unnamed: 0", "\"Case no.\"", "序号"] {
        for (circles, end) in [("A,B,C,D,E,F,G,H", ""), ("a,b,c,d,e,f,g,h", ",,")] {
            for [first, second] in [[0, 1], [1, 2], [2, 1], [8, 8], [2514, 3]] {
                let rows = format!("{first},{CASE}{end}\n{second},7,0,0,0,0,0,0,0{end}\n");
                let run = answer(format!("{name},{circles}{end}\n{rows}"));
                assert_eq!(run.out, format!("{ANSWER}Case 2: Not unique\n"), "{name} {run:?}");
                assert!(run.status == 0 && run.err.ends_with("the row numbers\n"), "{run:?}");
            }
        }
    }
}

#[test]
fn a_header_leaves_counts_and_blank_cells_their_meaning() {
    // `@` stands for a whole case.
    for input in [
        "A,B,C,D,E,F,G,H,,\n@,,\n@,,",
        "A,B,C,D,E,F,G,H,\n2,,,,,,,,\n@,\n@,",
        "A,B,C,D,E,F,G,H,\n2,@,@",
        "A,B,C,D,E,F,G,H,\n@\n@ ",
        "A B C D E F G H \n5 @\n1 @",
        "Circles: A B C D E F G H\n@\n@",
        "Circles: A B C D E F G H\n2\n@\n@",
    ] {
        let run = answer(input.replace('@', CASE));
        assert_eq!(run.out, format!("{ANSWER}Case 2: 7 3 1 4 5 8 6 2\n"), "{input:?}");
        assert_eq!(run.status, 0, "{input:?}");
    }
}

#[test]
fn only_a_first_line_that_counts_up_may_be_a_header() {
    for (start, is_warned_of) in [
        ("1 2 3 4 5 6 7 8", true),
        ("\"0\",\"1\",2.0,3,4,5,6,7", true),
        ("2\n1 2 3 4 5 6 7 8", false),
        ("1 2 3 4 5 6 8 7", false),
    ] {
        let run = answer(format!("{start}\n{CASE}\n"));
        assert_eq!(run.out, "Case 1: No answer\nCase 2: 7 3 1 4 5 8 6 2\n");
        assert_eq!(run.err.contains("may be a header"), is_warned_of, "{start}");
    }
}

#[test]
fn a_float_of_eight_characters_is_a_number_only_in_a_file() {
    assert_eq!(printed("solve 7.000000"), "Not unique\n");
    assert!(answer("1\n7.000000").err.contains(":2: found 1 value"));
    assert_eq!(answer("2.000000\n73145800\n7.......").out.lines().count(), 2);
}

#[test]
fn puzzles_on_one_line_with_no_count_get_no_answer() {
    for (first, puzzles) in (0..=8).flat_map(|first| [2, 3, 8, 9, 1000].map(|len| (first, len))) {
        let run =
            answer(format!("[{}]", format!("[{first}, 3, 1, 4, 5, 8, 0, 0], ").repeat(puzzles)));
        assert_eq!((run.status, run.out.as_str()), (1, ""));
        assert!(run.err.contains("put the count first, or each puzzle on its own line"), "{run:?}");
    }
    assert_eq!(answer(format!("8{}", format!(" {CASE}").repeat(8))).out.lines().count(), 8);
}

#[test]
fn eight_values_are_a_case_unless_their_cells_show_a_row_number() {
    for input in [
        "id,A,B,C,D,E,F,G,H\n7,3,1,4,5,8,0,0",
        "id,A,B,C,D,E,F,G,H\n,7,3,1,4,5,8,0,0",
        "A,B,C,D,E,F,G,H\n7,3,1,4,5,8,0,0,",
        "Circles A B C D E F G H\n7,3,1,4,5,8,0,0,",
    ] {
        let run = answer(input);
        assert_eq!((run.status, &*run.out), (0, "Case 1: 7 3 1 4 5 8 6 2\n"), "{input}");
    }
}

#[test]
fn each_refusal_names_its_line_and_its_cause() {
    // `@` stands for a whole case.
    for (input, answers, place, cause) in [
        ("O 5 0 0 0 0 0 0\n", 0, ":1", "'O' in what looks like a case"),
        ("T\n#N/A,5,0,0,0,0,0,0\n@", 0, ":2", "'#N/A' in what looks like a case"),
        ("O5000000\n73145800", 0, ":1", "'O' in what looks like a case"),
        ("NA NA NA NA NA NA NA NA\n@", 0, ":1", "'NA' in what looks like a case"),
        ("x314586x\n73145800", 0, ":1", "'x' in what looks like a case"),
        ("A B C D E F G H\n1,@\n2,,,,,,,,", 1, ":3", "expected 8; the line has blank cells"),
        ("A B C D E F G H\n1 @\n@", 1, ":3", "7 values after the row number"),
        ("A B C D E F G H\n1 @\n2 @ @", 1, ":3", "9 values or more after the row number"),
        ("A B C D E F G H\n1 @\n2.5 @", 1, ":3", "the fraction 2.5"),
        ("A B C D E F G H\n1 NA 0 0 0 0 0 0 0", 0, ":2", "the character 'N'"),
        ("id one two three four five six seven eight\n0 @", 0, ":2", "row numbers"),
        ("A B C D E F G H level\n1 @", 0, ":2", "a further column after H, \"level\""),
        ("A B C D E F G H answer\n@\n@ @", 1, ":3", "a further column after H"),
        ("id V1 V2 V3 V4 V5 V6 V7 V8 note\n1 @ x", 0, ":2", "after H, \"note\""),
        ("V8 V7 V6 V5 V4 V3 V2 V1\n@", 0, ":1", "the order V8 V7 V6 V5 V4 V3 V2 V1"),
        // The starts of zip files. In the second, the version number is a line end.
        ("PK\x03\x04\x14\0\x06\0\n@", 0, ":1", "not text; save a spreadsheet as CSV"),
        ("PK\x03\x04\n\0\0\0\0\0@", 0, ":2", "not text; save a spreadsheet as CSV"),
        ("@ # one two three four five six seven", 0, ":1", "the character '#'"),
        ("# h g f e d c b a\n1\n@", 0, ":1", "the order H G F E D C B A"),
        ("Circle B,Circle A,C,D,E,F,G,H\n@", 0, ":1", "the order B A C D E F G H"),
        ("7,,,,,,,\n@", 1, "", "line 1 was read as the count, so if it is a case, write 0"),
        ("1\n7.0,,,,,,,", 0, ":2", "blank cells"),
        ("@\n12,@", 1, ":2", "row numbers"),
        ("7314580\n70000000", 1, "", "found 7 characters, expected 8"),
        ("73945800", 0, "", "found 9 in circle C"),
        ("73145800\n@", 1, "", "because the next line is not compact"),
        ("73145800\r\n\r\n731458000", 1, ":3", "found 9 characters, expected 8"),
        ("7......\n", 0, ":1", "found 7 characters, expected 8"),
        (".\n@", 0, ":1", "'.' outside a line of 8 values"),
        ("2\n@ 7 . . . . . . .", 0, ":2", "'.' outside a line of 8 values"),
        ("2.5\n@", 0, ":1", "the fraction 2.5"),
        ("1\n9 0.5", 0, ":2", "found 9 in circle A"),
        ("1\n7 5.0e-01", 0, ":2", "with no exponent"),
        (&format!("1\n7.{} 0 0 0 0 0 0 0", "0".repeat(300)), 0, ":2", "256 characters or more"),
    ] {
        let run = answer(input.replace('@', CASE));
        assert_eq!((run.status, run.out.lines().count()), (1, answers), "{input:?}");
        assert!(run.err.starts_with(&format!("eight-circles: <stdin>{place}: ")), "{run:?}");
        assert!(run.err.contains(cause), "{run:?}");
    }
    assert!(answer("1\nx,,,,,,,").err.ends_with("expected a digit or a separator\n"));
    assert!(answer(format!("1000000\n{CASE}")).err.ends_with("expected the 1000000 announced\n"));
}

#[test]
fn every_form_is_read_anywhere_in_a_large_file() {
    let plain = format!("{CASE}\r\n").repeat(997);
    let forms = CASES.iter().cycle().take(60).map(|case| format!("{plain}{case}\r\n"));
    let text = format!("\u{feff}{}{}\n7 x", forms.collect::<String>(), CASES[10].repeat(20_000));
    check(text.as_bytes());
    check(&Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes)));
    assert_eq!(answer(text).out.lines().count(), 60 * 998 + 20_000);
}

#[test]
fn a_regular_file_is_checked_to_its_end() {
    let run = answer(format!("1\n{CASE}{}x", "\n".repeat(1_000_000)));
    assert_eq!((run.status, run.out.as_str()), (0, ANSWER));
    assert!(run.err.contains(":1000002: warning: "), "{run:?}");
}
