//! Puzzles, saved in a layout that is drawn at random.

use csv::{QuoteStyle, WriterBuilder};
use oorandom::Rand32;

use super::{below, pick};

/// The names of the circles A to H, or of the whole puzzle.
const NAMES: &[&str] = &[
    "A|B|C|D|E|F|G|H",
    "a|b|c|d|e|f|g|h",
    "Circle A|Circle B|Circle C|Circle D|Circle E|Circle F|Circle G|Circle H",
    "a_val|b_val|c_val|d_val|e_val|f_val|g_val|h_val",
    "V1|V2|V3|V4|V5|V6|V7|V8",
    "x[0]|x[1]|x[2]|x[3]|x[4]|x[5]|x[6]|x[7]",
    "Puzzle",
    "puzzle",
];

const OTHER_NAMES: &[&str] =
    &["id", "_id", "2026", "my notes", "a, b; c\td", "two\nlines", "5\" disk", "序号", "I"];

/// Other cells that could stand for a circle or a puzzle.
const LOOK_ALIKES: &[&str] = &["0", "1", "7", "7 3 1 4 5 8 6 2", "7,3,1,4,5,8,6,2"];

const SCORES: &[&str] = &["0", "5", "8", "12", "n/a", "absent", ""];

const OTHER_CELLS: &[&str] = &[
    "",
    "",
    "2514",
    "-0.5",
    "#1",
    "# 2",
    "No answer",
    "NA",
    "a;b\tc|d",
    "say \"7\"",
    "é，题",
    "x\x1ay",
    "3\n7,3,1,4,5,8,0,0\n",
    "one\r\ntwo\rthree",
];

const TITLES: &[&str] =
    &["", "", "Puzzles\n", "# saved today, at 8\n\n", "Puzzles, week 1\n", "\"Best ones\n"];

/// A cell that is saved with a quote before it, and none after.
pub const OPEN_QUOTE: &str = "@";

pub struct Saved {
    /// What comes before the rows.
    pub start: String,
    pub rows: Vec<Vec<String>>,
    /// The columns that hold the puzzle.
    pub circles: Vec<usize>,
    pub style: Style,
}

#[derive(Clone, Copy)]
pub enum Style {
    /// What comes before, between and after the cells.
    Words([&'static str; 3]),
    Csv(u8, QuoteStyle),
}

impl Saved {
    pub fn draw(random: &mut Rand32, puzzles: &[[u8; 8]]) -> Self {
        let draw = pick(random, &[list, list, table, table, table, labelled]);
        let mut saved = draw(random, puzzles);
        saved.start.insert_str(0, pick(random, TITLES));
        saved
    }

    pub fn bytes(&self, random: &mut Rand32) -> Vec<u8> {
        let end = pick(random, &["\n", "\n", "\r\n", "\r", "\n\n"]);
        let mut text = self.start.replace('\n', end);
        for row in &self.rows {
            text += &line(row, self.style).replace("\"@\"", "@").replace('@', "\"open");
            text += end;
        }
        let text = if below(random, 4) == 0 { text.strip_suffix(end).unwrap() } else { &text };
        let marked = format!("\u{feff}{text}");
        match below(random, 6) {
            0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            2 => marked.into(),
            _ => text.into(),
        }
    }
}

fn line(cells: &[String], style: Style) -> String {
    match style {
        Style::Words([before, between, after]) => format!("{before}{}{after}", cells.join(between)),
        Style::Csv(separator, quotes) => {
            let mut builder = WriterBuilder::new();
            let mut writer = builder.delimiter(separator).quote_style(quotes).from_writer(vec![]);
            writer.write_record(cells).unwrap();
            let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            text.strip_suffix('\n').unwrap().into()
        }
    }
}

/// In a `form`, `v` stands for the value. One without it is the mark of an empty circle.
fn cells(puzzle: [u8; 8], form: &str) -> Vec<String> {
    let cell = |value: u8| match value {
        _ if form.contains('v') => form.replace('v', &value.to_string()),
        0 => form.into(),
        given => given.to_string(),
    };
    puzzle.map(cell).into()
}

fn list(random: &mut Rand32, puzzles: &[[u8; 8]]) -> Saved {
    let between =
        pick(random, &[" ", " ", "", "", "  ", ",", ", ", ";", "\t", "|", "\u{a0}", "，"]);
    let [before, after] = pick(random, &[["", ""], ["", ""], ["", " "], ["[", "],"], ["\"", "\""]]);
    let forms = ["v", ".", "_", "v", "v", "v.0", "0v", "v.", "v.00e+00"];
    let form = pick(random, if between.is_empty() { &forms[..3] } else { &forms });
    let count = format!("{}\n", puzzles.len());
    Saved {
        start: pick(random, &["", &count]).into(),
        rows: puzzles.iter().map(|&puzzle| cells(puzzle, form)).collect(),
        circles: (0..8).collect(),
        style: Style::Words([before, between, after]),
    }
}

/// As pandas and R print or save a table, with a label that the header may not name.
fn labelled(random: &mut Rand32, puzzles: &[[u8; 8]]) -> Saved {
    let (header, label, between) = pick(
        random,
        &[
            ("      A B C D E F G H\n", "n", " "),
            ("id  V1  V2  V3  V4  V5  V6  V7  V8\n", "#n", "  "),
            ("\"A\" \"B\" \"C\" \"D\" \"E\" \"F\" \"G\" \"H\"\n", "\"n\"", " "),
            ("\"A\",\"B\",\"C\",\"D\",\"E\",\"F\",\"G\",\"H\"\n", "\"n\"", ","),
            (",0,1,2,3,4,5,6,7\n", "n", ","),
            (",top,left,upper,right,west,lower,east,bottom\n", "n", ","),
        ],
    );
    let row = |(number, &puzzle): (usize, _)| {
        [vec![label.replace('n', &number.to_string())], cells(puzzle, "v")].concat()
    };
    Saved {
        start: header.into(),
        rows: puzzles.iter().enumerate().map(row).collect(),
        circles: (1..9).collect(),
        style: Style::Words(["", between, ""]),
    }
}

pub fn table(random: &mut Rand32, puzzles: &[[u8; 8]]) -> Saved {
    let mut names = Vec::from_iter(pick(random, NAMES).split('|').map(String::from));
    let len = names.len();
    let others = below(random, 4).max(usize::from(len == 1));
    names.extend((0..others).map(|_| pick(random, OTHER_NAMES).into()));
    let mut order = Vec::from_iter(0..names.len());
    if below(random, 2) == 0 {
        order.sort_by_cached_key(|_| random.rand_u32());
    } else {
        order.rotate_right(below(random, others + 1));
    }
    let ordered = |cells: Vec<String>| Vec::from_iter(order.iter().map(|&at| cells[at].clone()));

    let between = pick(random, &["", "", " ", ", "]);
    let form = pick(random, &["v", ".", "v", "v.0", "v,0", " v "][..if len == 1 { 2 } else { 6 }]);
    // A column of scores, one of scores that are sometimes text or missing, or one of notes.
    let kinds = pick(random, &[&[][..], &[SCORES], &[OTHER_CELLS, OTHER_CELLS, LOOK_ALIKES]]);
    let mut rows = Vec::new();
    for (number, &puzzle) in puzzles.iter().enumerate() {
        let mut row = cells(puzzle, form);
        if len == 1 {
            row = vec![row.join(between)];
        }
        for _ in 0..others {
            row.push(if kinds.is_empty() {
                format!("1{number}")
            } else {
                let kind = pick(random, kinds);
                pick(random, kind).into()
            });
        }
        rows.push(ordered(row));
    }
    // Under only the circles, a first `"."` that alone is in quotes would be the name of its row.
    let styles = [QuoteStyle::Necessary, QuoteStyle::Always, QuoteStyle::NonNumeric];
    let quotes = pick(random, if form == "." && others == 0 { &styles[..2] } else { &styles });
    let style = Style::Csv(pick(random, b",;\t|"), quotes);
    let circles = (0..order.len()).filter(|&column| order[column] < len).collect();
    Saved { start: line(&ordered(names), style) + "\n", rows, circles, style }
}
