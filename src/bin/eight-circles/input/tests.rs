use std::io::{self, BufWriter, Read, Write};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::{Streams, shortcut};

/// Moves at most `size` bytes a call, and is interrupted on every other call.
struct Interrupted<T> {
    inner: T,
    size: usize,
    interrupted: bool,
}

impl<T> Interrupted<T> {
    fn new(inner: T, size: usize) -> Self {
        Self { inner, size, interrupted: false }
    }

    fn allow(&mut self, len: usize) -> io::Result<usize> {
        self.interrupted = !self.interrupted;
        if self.interrupted {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            Ok(len.min(self.size))
        }
    }
}

impl Read for Interrupted<&[u8]> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.allow(buffer.len())?;
        self.inner.read(&mut buffer[..len])
    }
}

impl Write for Interrupted<&mut Vec<u8>> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let len = self.allow(bytes.len())?;
        self.inner.write(&bytes[..len])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn run(mut input: impl Read, size: usize) -> (Vec<u8>, String) {
    let mut answers = Vec::new();
    let mut out = BufWriter::new(Interrupted::new(&mut answers, size));
    let outcome = super::answer(&mut Streams::new(&mut input, true, &mut out));
    drop(out);
    (answers, format!("{outcome:?}"))
}

#[test]
fn short_and_interrupted_calls_change_nothing() {
    let text = "\u{feff}标题 𝒜\r\n２\r\n7\u{a0}3，1 4 5 8 0 0\r\n７ 0 0 0 0 0 0 0\r\n\u{3000}\r\n𝒜";
    let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    for whole in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let (answers, warnings) = run(&whole[..], usize::MAX);
        assert_eq!(answers, b"Case 1: 7 3 1 4 5 8 6 2\nCase 2: Not unique\n");
        assert!(warnings.contains("标题 𝒜") && warnings.contains("Some(6)"), "{warnings}");

        // Cutting the input short at each byte covers every unfinished character too.
        for input in (0..=whole.len()).map(|len| &whole[..len]) {
            for size in 1..=7 {
                assert_eq!(run(Interrupted::new(input, size), size), run(input, usize::MAX));
            }
        }
    }
}

#[test]
fn every_fixture_may_be_split_at_any_byte() {
    let mut fixtures = 0;
    for entry in std::fs::read_dir("tests/fixtures").unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "in") {
            let input = std::fs::read(&path).unwrap();
            let expected = run(&input[..], usize::MAX);
            assert_eq!(run(Interrupted::new(&input[..], 1), 1), expected, "{path:?}");
            for (front, back) in (0..input.len()).map(|at| input.split_at(at)) {
                assert_eq!(run(front.chain(back), usize::MAX), expected, "{path:?}");
            }
            fixtures += 1;
        }
    }
    assert!(fixtures >= 60);
}

#[test]
fn endless_nul_bytes_are_refused() {
    let (_, outcome) = run(io::repeat(0), usize::MAX);
    assert!(outcome.starts_with("Err(Refused"), "{outcome}");
}

/// The judge gives the answers to a series of plain lines in one piece.
#[test]
fn plain_lines_go_to_the_judge_in_bulk() {
    struct Pieces(usize);
    impl Write for Pieces {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 += 1;
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    for end in ["\n", "\r\n", "\r"] {
        let plain = format!("7 3 1 4 5 8 0 0{end}").repeat(20_000);
        let text = format!("\u{feff}Title{end}40001{end}{plain}７3145800{end}{plain}");
        let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for mut input in [text.as_bytes(), &utf16] {
            let mut pieces = Pieces(0);
            super::answer(&mut Streams::new(&mut input, true, &mut pieces)).unwrap();
            assert!((1..30).contains(&pieces.0), "{end:?}: {}", pieces.0);
        }
    }
}

/// A title, a line with the circles as `a` to `h` and its number as `#`, and an empty circle.
const LAYOUTS: &[(&str, &str, char)] = &[
    ("", "abcdefgh", '0'),
    ("", "abcdefgh", '.'),
    ("250\n", "[abcdefgh]", '_'),
    ("", "[a, b, c, d, e, f, g, h],", '0'),
    ("300\n", "a  b  c  d  e  f  g  h", '.'),
    ("", "a.0,b.0,c.0,d.0,e.0,f.0,g.0,h.0", '0'),
    ("", "a.00E+00\u{a0}b. c d e f g h", '0'),
    ("A B C D E F G H\n", " #  a b c d e f g h.0", '0'),
    (",A,B,C,D,E,F,G,H\n", "#,a,b,c,d,e,f,g,h", '0'),
    ("H;G;F;E;D;C;B;A;note\n", "h,0;g,0;f;e;d;c;b;a;\"\"\"#.5_;é\"", '0'),
    ("V1\tV2\tV3\tV4\tV5\tV6\tV7\tV8\n", "\"#\"\ta\tb\tc\td\te\tf\tg\th", '.'),
    ("id,puzzle,x\n", "n#,abcdefgh,#,", '.'),
    ("id,puzzle\n", "#,\"(a, b, c, d, e, f, g, h.0)\"", '0'),
];

const CHANGES: &[&str] = &[
    "", "0", "8", "9", ".", "_", " ", ",", ";", "\t", "\"", "\n", "\r", "x", "７", "\x1a", "/", ":",
];

fn written((title, line, empty): (&str, &str, char), end: &str, cases: &[[u8; 8]]) -> String {
    let mut text = String::from(title);
    for (number, case) in (1000..).zip(cases) {
        for c in line.chars() {
            match c {
                '#' => text += &number.to_string(),
                'a'..='h' => match case[c as usize - 'a' as usize] {
                    0 => text.push(empty),
                    given => text += &given.to_string(),
                },
                _ => text.push(c),
            }
        }
        text += end;
    }
    text
}

/// The answers and messages with the shortcut, and how many cases took it. They must be the same
/// when the input comes a byte at a time, which leaves no lines ahead to take it.
fn run_both_ways(text: &str) -> (Vec<u8>, usize) {
    shortcut::CASES.set(0);
    let in_full = run(Interrupted::new(text.as_bytes(), 1), usize::MAX);
    assert_eq!(shortcut::CASES.get(), 0);
    assert_eq!(run(text.as_bytes(), usize::MAX), in_full, "{text:?}");
    (in_full.0, shortcut::CASES.get())
}

fn cases() -> impl Strategy<Value = Vec<[u8; 8]>> {
    let case = [7, 3, 1, 4, 5, 8, 6, 2]
        .map(|given| prop_oneof![4 => Just(0), 8 => Just(given), 1 => 0..=8u8]);
    prop::collection::vec(case, 300)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(2514),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_shortcut_changes_no_answer_and_no_message(
        layout in select(LAYOUTS),
        end in select(&["\n", "\r\n", "\r"][..]),
        cases in cases(),
        at: Index,
        change in select(CHANGES),
        cut in 0..2usize,
    ) {
        let text = written(layout, end, &cases);
        prop_assert!(run_both_ways(&text).1 > 100);

        let at = at.index(text.chars().count());
        let (front, back) = (text.chars().take(at), text.chars().skip(at + cut));
        run_both_ways(&front.chain(change.chars()).chain(back).collect::<String>());
    }
}

#[test]
fn the_shortcut_takes_no_float_for_a_compact_puzzle() {
    let lines = "7.......\n".repeat(200);
    let (answers, taken) = run_both_ways(&format!("{lines}7.000000\n{lines}"));
    assert!(answers.ends_with(b"Case 200: Not unique\n") && taken > 100);
}
