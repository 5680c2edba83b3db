//! The same cases in each common layout, against the judge's own layout.

mod common;

use std::error::Error;
use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;

use common::program::{program, run};
use common::spread::{Spread, figure};
use common::{markdown, rounds};
use eight_circles::Puzzle;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const CASES: &str = "1000000";
const ROUNDS: usize = 31;

/// A name, a header, and the lines that take turns. In a line, `a` to `h` stand for the values and
/// `#` for the row number. The first layout is the judge's.
const LAYOUTS: [(&str, &str, &[&str]); 10] = [
    ("single spaces", "", &["a b c d e f g h"]),
    ("a table of only the circles", "A,B,C,D,E,F,G,H", &["a,b,c,d,e,f,g,h"]),
    ("compact", "", &["abcdefgh"]),
    (WITH_DOTS, "", &["abcdefgh"]),
    ("printed lists", "", &["[a, b, c, d, e, f, g, h]"]),
    ("two spaces", "", &["a  b  c  d  e  f  g  h"]),
    ("floats", "", &["a.0,b.0,c.0,d.0,e.0,f.0,g.0,h.0"]),
    ("a table with row numbers", ",A,B,C,D,E,F,G,H", &["#,a,b,c,d,e,f,g,h"]),
    (
        "a table with notes that vary",
        "A,B,C,D,E,F,G,H,note",
        &["a,b,c,d,e,f,g,h,TRY", "a,b,c,d,e,f,g,h,", "a,b,c,d,e,f,g,h,\"OK, NO. #\""],
    ),
    ("another layout on each line", "", &["a b c d e f g h", "abcdefgh", "a  b  c  d  e  f  g  h"]),
];
const WITH_DOTS: &str = "compact, with dots";

fn main() -> Result<()> {
    if !common::is_benchmarking() {
        return Ok(());
    }
    let scratch = common::scratch()?;
    let inputs = LAYOUTS.map(|(name, ..)| scratch.path().join(name));
    let output = scratch.path().join("answers");

    let generated = program().args(["generate", "--count", CASES]).output()?.stdout;
    let generated = String::from_utf8(generated)?;
    let puzzles = generated.lines().skip(1).map(str::parse::<Puzzle>);
    let puzzles = puzzles.collect::<std::result::Result<Vec<_>, _>>()?;
    let mut answers = String::new();
    for (number, puzzle) in (1..).zip(&puzzles) {
        writeln!(answers, "Case {number}: {}", puzzle.solve())?;
    }
    for (input, (name, header, lines)) in inputs.iter().zip(LAYOUTS) {
        let text = written(header, lines, &puzzles)?;
        fs::write(input, if name == WITH_DOTS { text.replace('0', ".") } else { text })?;
        time(input, &output)?;
        if fs::read_to_string(&output)? != answers {
            return Err(format!("wrong answers for {name}").into());
        }
    }

    let seconds = rounds::alternate(ROUNDS, inputs.len(), |layout| time(&inputs[layout], &output))?;
    let mut rows = vec![["layout", "ms", "against the first"].map(String::from).into()];
    for ((name, ..), times) in LAYOUTS.into_iter().zip(&seconds) {
        let millis = figure(Spread::of(times).median * 1e3);
        let ratio = Spread::of_ratios(times, &seconds[0]);
        rounds::warn_if_noisy(name, ratio);
        rows.push(vec![name.into(), millis, ratio.to_string()]);
    }
    markdown::table(&rows);
    Ok(())
}

fn written(header: &str, lines: &[&str], puzzles: &[Puzzle]) -> Result<String> {
    let mut text = format!("{header}\n");
    for (number, puzzle) in puzzles.iter().enumerate() {
        for c in lines[number % lines.len()].chars() {
            match "abcdefgh".find(c) {
                Some(circle) => write!(text, "{}", puzzle.to_array()[circle])?,
                None if c == '#' => write!(text, "{number}")?,
                None => text.push(c),
            }
        }
        text.push('\n');
    }
    Ok(text)
}

/// The seconds from spawning the program to its exit.
fn time(input: &Path, output: &Path) -> Result<f64> {
    run(program().arg(input).stdout(File::create(output)?).stderr(Stdio::null()))
}
