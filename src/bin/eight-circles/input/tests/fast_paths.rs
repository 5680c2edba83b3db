//! Plain lines, and lines that fit a pattern, are read as they would be in full.

use oorandom::Rand32;

use super::promise::puzzles;
use super::{REPEATED, Run, below, in_pieces, pick, whole};

/// A title, a line with the circles as `a` to `h` and its number as `#`, and an empty circle.
const LAYOUTS: &[(&str, &str, char)] = &[
    ("", "abcdefgh", '0'),
    ("", "abcdefgh", '.'),
    ("250\n", "[abcdefgh]", '_'),
    ("", "[a, b, c, d, e, f, g, h],", '0'),
    ("", "a;b;c;d;e;f;g;h  ", '0'),
    ("300\n", "a  b  c  d  e  f  g  h", '.'),
    ("", "a.0,b.0,c.0,d.0,e.0,f.0,g.0,0h.00E+00", '0'),
    ("     A B C D E F G H\n", "#  a b c d e f g h.0", '0'),
    ("A;B;C;D;E;F;G;H\n", "a;b;c;d;e;f;g;h ", '0'),
    (",A,B,C,D,E,F,G,H\n", "#,a,b,c,d,e,f,g,h", '0'),
    ("H;G;F;E;D;C;B;A;note\n", "h,0;g,0;f;e;d;c;b;a;\"\"\"#.5_;x\"", '0'),
    ("V1\tV2\tV3\tV4\tV5\tV6\tV7\tV8\n", "\"#\"\ta\tb\tc\td\te\tf\tg\th", '.'),
    (
        "A,B,C,D,E,F,G,H,n\n",
        "a,b,c,d,e,f,g,h,THIS ROW IS SO LONG THAT IT TAKES MORE THAN ONE CHUNK: #",
        '0',
    ),
    ("id,puzzle,x\n", "n#,abcdefgh,#", '.'),
    ("id,puzzle\n", "#,\"(a, b, c, d, e, f, g, h.0)\"", '0'),
];

const CHANGES: &[&str] = &[
    "",
    "0",
    "8",
    "9",
    ".",
    "_",
    " ",
    ",",
    ";",
    "\t",
    "\"",
    "\n",
    "\r",
    "x",
    "７",
    "\x1a",
    "/",
    ":",
    "\0",
    ",0;0,0;0,0;0,0;0",
];

fn written(random: &mut Rand32, (title, line, empty): (&str, &str, char), end: &str) -> String {
    let mut text = String::from(title);
    for (number, case) in (1000..).zip(puzzles(random, 300)) {
        for c in line.chars() {
            match "abcdefgh".find(c).map(|circle| case[circle]) {
                Some(0) => text.push(empty),
                Some(given) => text += &given.to_string(),
                None if c == '#' => text += &number.to_string(),
                None => text.push(c),
            }
        }
        text += end;
    }
    text
}

fn changed(random: &mut Rand32, text: &str) -> String {
    let at = below(random, text.len());
    [&text[..at], pick(random, CHANGES), &text[at + below(random, 2)..]].concat()
}

/// How many cases a pattern took. Input that comes a byte at a time leaves it no lines ahead.
fn compare_with_and_without_patterns(text: &str) -> usize {
    REPEATED.set(0);
    let in_full = in_pieces(text, 1);
    assert_eq!(REPEATED.get(), 0);
    assert_eq!(whole(text), in_full, "{text:?}");
    REPEATED.get()
}

#[test]
fn a_pattern_changes_no_answer_and_no_message() {
    for random in &mut Vec::from_iter((0..1000).map(Rand32::new)) {
        let (layout, end) = (pick(random, LAYOUTS), pick(random, &["\n", "\r\n", "\r"]));
        let text = written(random, layout, end);
        assert!(compare_with_and_without_patterns(&text) > 100, "{layout:?}");
        compare_with_and_without_patterns(&changed(random, &text));
    }
}

#[test]
fn a_pattern_takes_no_line_whose_digits_change_its_meaning() {
    for (start, usual, odd) in [
        ("", "7.......\n", "7.000000\n"),
        (",0,1,2,3,4,5,6,7\n", ",7,3,1,4,5,8,0,0\n", ",0,1,2,3,4,5,6,7\n"),
        ("A,B,C,D,E,F,G,H,n\n", "7,3,1,4,5,8,0,0,9,\n", "7,3,1,4,5,8,0,0,5,\n"),
        ("puzzle,n,m\n73145800\n", "73145800,9999999,\n", "73145800,70000000,\n"),
        ("puzzle,A,B,C,D,E,F,G,H\n", "99999999,7,3,1,4,5,8,0,0\n", "70000000,7,3,1,4,5,8,0,0\n"),
    ] {
        let lines = usual.repeat(200);
        compare_with_and_without_patterns(&format!("{start}{lines}{odd}{lines}"));
    }
}

/// Spaces at the end of each line keep it from being plain.
#[test]
fn a_plain_line_changes_no_answer_and_no_message() {
    for random in &mut Vec::from_iter((0..2000).map(Rand32::new)) {
        let title = pick(
            random,
            &["", "299\n", "300\n", "301\n", "A,B,C,D,E,F,G,H\n", "A;B;C;D;E;F;G;H\n"],
        );
        let line = pick(random, &["a b c d e f g h", "a;b;c;d;e;f;g;h", "a,b,c,d,e,f,g,h,"]);
        let end = pick(random, &["\n", "\r\n", "\r"]);
        let text = written(random, (title, line, '0'), end);
        let text = changed(random, &text);
        let padded = text.replace("\r\n", "\n").replace(['\r', '\n'], "    \n");
        let run = in_pieces(&text, pick(random, &[20, 1000, 10_000]));
        let in_full = whole(padded);
        // A message may quote a cell with its spaces.
        let unquoted = |run: Run| Run { messages: run.messages.replace("    ", ""), ..run };
        assert_eq!(unquoted(run), unquoted(in_full), "{text:?}");
    }
}
