//! Status 0 means right answers: tables from a CSV writer, of puzzles that the test knows.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::*;

/// The names of the circles A to H, or of the whole puzzle.
const NAMES: &[&str] = &[
    "A|B|C|D|E|F|G|H",
    "a|b|c|d|e|f|g|h",
    "Circle A|Circle B|Circle C|Circle D|Circle E|Circle F|Circle G|Circle H",
    "cell_a|cell_b|cell_c|cell_d|cell_e|cell_f|cell_g|cell_h",
    "V1|V2|V3|V4|V5|V6|V7|V8",
    "x0|x1|x2|x3|x4|x5|x6|x7",
    "Puzzle",
];

const OTHER_NAMES: &[&str] = &[
    "id",
    "_id",
    "answer",
    "2026",
    "my notes",
    "a, b; c\td",
    "two\nlines",
    "5\" disk",
    "序号",
    "I",
];

const OTHER_CELLS: &[&str] = &[
    "",
    "0",
    "1",
    "7",
    "2514",
    "-0.5",
    "7 3 1 4 5 8 6 2",
    "7,3,1,4,5,8,6,2",
    "No answer",
    "NA",
    "a;b\tc",
    "\"",
    "say \"7\"",
    "\n",
    "3\n7,3,1,4,5,8,0,0\n",
    "one\r\ntwo\rthree",
    "# 1\nof 2",
    "é，题",
];

const TITLES: &[&str] =
    &["", "", "Puzzles\n", "# saved today, at 8\n\n", "Puzzles, week 1\n", "\"Best ones\n"];

#[derive(Clone, Debug)]
struct Table {
    title: &'static str,
    /// The header and the rows, before their columns are put in `order`.
    rows: Vec<Vec<String>>,
    order: Vec<usize>,
    /// How many columns, at the start of `rows`, hold the puzzle.
    circles: usize,
    puzzles: Vec<[u8; 8]>,
    separator: u8,
    quotes: QuoteStyle,
    end: Terminator,
    encoding: u8,
}

impl Table {
    /// The title and the first `rows` rows, of which the header is one.
    fn text(&self, rows: usize) -> String {
        let mut writer = WriterBuilder::new()
            .delimiter(self.separator)
            .quote_style(self.quotes)
            .terminator(self.end)
            .from_writer(Vec::from(self.title));
        for row in &self.rows[..rows] {
            writer.write_record(self.order.iter().map(|&column| &row[column])).unwrap();
        }
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    }

    fn run(&self) -> Run {
        answer(encode(self.text(self.rows.len()), self.encoding))
    }

    fn answers(&self, cases: usize) -> String {
        let cases = (1..).zip(&self.puzzles[..cases]);
        cases.map(|(number, &puzzle)| format!("Case {number}: {}\n", searched(puzzle))).collect()
    }
}

fn cells(puzzle: [u8; 8], circles: usize, form: usize) -> Vec<String> {
    if circles == 1 {
        let compact = spaced(puzzle).replace(' ', "");
        let forms = [compact.replace('0', "."), compact, spaced(puzzle), format!("{puzzle:?}")];
        vec![forms[form].clone()]
    } else {
        puzzle.map(|value| format!("{value}{}", ["", "", ".0", ",0"][form])).into()
    }
}

fn table() -> impl Strategy<Value = Table> {
    // Most givens are those of a solution, so that a misread circle changes the answer.
    let puzzle = [7, 3, 1, 4, 5, 8, 6, 2]
        .map(|given| prop_oneof![8 => Just(0), 16 => Just(given), 1 => 0..=8u8]);
    let row = (puzzle, prop::array::uniform3(select(OTHER_CELLS)));
    let names = (select(NAMES), subsequence(OTHER_NAMES, 0..=3));
    let order = Just(Vec::from_iter(0..11usize)).prop_shuffle();
    let style = (
        select(TITLES),
        select(&b",;\t"[..]),
        select(&[QuoteStyle::Necessary, QuoteStyle::Always, QuoteStyle::NonNumeric][..]),
        select(&[Terminator::Any(b'\n'), Terminator::CRLF, Terminator::Any(b'\r')][..]),
        ENCODINGS,
    );
    (names, prop::collection::vec(row, 1..5), order, any::<bool>(), 0..4usize, style).prop_map(
        |((names, others), body, mut order, is_sorted, form, style)| {
            let (title, separator, quotes, end, encoding) = style;
            let circles = names.split('|').count();
            let others = if circles == 1 && others.is_empty() { vec!["id"] } else { others };
            let mut rows = vec![Vec::from_iter(names.split('|').chain(others).map(String::from))];
            for (puzzle, others) in &body {
                rows.push(
                    [cells(*puzzle, circles, form), others.map(String::from).into()].concat(),
                );
            }
            order.retain(|&column| column < rows[0].len());
            if is_sorted {
                let circle_columns = order.iter_mut().filter(|column| **column < circles);
                circle_columns.enumerate().for_each(|(circle, column)| *column = circle);
            }
            let puzzles = body.iter().map(|row| row.0).collect();
            Table { title, rows, order, circles, puzzles, separator, quotes, end, encoding }
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_table_is_answered_rightly(table in table()) {
        let run = table.run();
        let expected = table.answers(table.puzzles.len());
        let text = table.text(table.rows.len());
        prop_assert_eq!((run.status, run.out), (0, expected), "{:?} {}", text, run.err);
    }

    #[test]
    fn a_blank_circle_stops_it_at_that_row(mut table in table(), case: Index, circle: Index) {
        let case = case.index(table.puzzles.len());
        let row = &mut table.rows[case + 1];
        row[circle.index(table.circles)].clear();
        // A row of only blank cells would be skipped.
        if table.circles == 1 {
            row[1] = "7".into();
        }
        let before = table.text(case + 1).replace("\r\n", "\n");
        let line = before.matches(['\n', '\r']).count() + 1;

        let run = table.run();
        let text = table.text(table.rows.len());
        prop_assert_eq!((run.status, run.out), (1, table.answers(case)), "{:?}", text);
        let names_row = run.err.contains(&format!("<stdin>:{line}: "));
        prop_assert!(names_row && run.err.contains("blank"), "{:?} {}", text, run.err);
    }
}
