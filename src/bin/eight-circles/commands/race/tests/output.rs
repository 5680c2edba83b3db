//! The report and the CSV file, from results that are made up.

use crate::commands::race::results::{OneCase, Results, Row, Times, Timing, Untimed};
use crate::commands::race::{csv, names, report};
use crate::kinds::Kind;
use crate::user_solver::excuse::{Excused, Shortage};
use crate::user_solver::verdict::Verdict;

const WRONG: Timing = Err(Untimed::Failed(Verdict::WrongAnswer));
const ALONE: Timing = Err(Untimed::Alone);
const TOO_LARGE: Timing = Err(Untimed::TooLarge(Excused {
    cases: 10_000_000,
    verdict: Verdict::RuntimeError,
    shortage: Shortage::Room,
    passing_size: 1_000_000,
}));

/// Nine rounds with these medians. `noise` is how far the quartiles lie from them.
fn timed(whole_run: f64, one_case: Option<f64>, noise: f64) -> Timing {
    let rounds = |median| [1.0 - noise, 1.0, 1.0 + noise].map(|factor| median * factor).repeat(3);
    let is_from_larger_run = whole_run < 0.003;
    let one_case = one_case.map(|median| OneCase { seconds: rounds(median), is_from_larger_run });
    Ok(Times { cases: 2000, whole_run: rounds(whole_run), one_case })
}

fn row<const N: usize>(name: &'static str, timings: [Timing; N]) -> Row {
    Row { name, timings: timings.into() }
}

fn results(commands: &[&str], kinds: Vec<Row>, ten_cases: Option<Row>) -> Results {
    let (names, commands) = (named(commands), commands.iter().map(|&line| line.into()).collect());
    Results { commands, names, seed: 7, kinds, ten_cases }
}

fn named(commands: &[&str]) -> Vec<String> {
    let words = |line: &&str| Vec::from_iter(line.split(' ').map(Into::into));
    let commands = Vec::from_iter(commands.iter().map(words));
    names::of(&Vec::from_iter(commands.iter().map(Vec::as_slice)))
}

fn printed(results: &Results) -> String {
    let mut out = Vec::new();
    report::print(results, &mut out).unwrap();
    String::from_utf8(out).unwrap().replace(env!("CARGO_PKG_VERSION"), "VERSION")
}

fn exported(results: &Results) -> String {
    csv::records(results, &Vec::from_iter(results.rows()))
}

#[test]
fn solvers_are_named_by_what_their_commands_do_not_share() {
    for (commands, names) in [
        ("target/dfs", "your solver"),
        ("target/dfs|python3 bitmask.py|java -cp out/ Main.java", "dfs|bitmask.py|Main.java"),
        ("/usr/bin/python3 -O a.py|./a.out 5|java Main|dfs", "a.py|a.out|Main|dfs"),
        ("python3 a.py|pypy3 a.py|old/sol|new/sol", "python3|pypy3|old|new"),
        ("./sol --fast|./sol --slow|./sol 3", "fast|slow|solver 3"),
        ("./dfs|./dfs|./permutations", "solver 1|solver 2|permutati…"),
        ("./eight-circles|./a\x1b", "solver 1|solver 2"),
    ] {
        assert_eq!(named(&Vec::from_iter(commands.split('|'))).join("|"), names);
    }
}

#[test]
fn tables_without_figures_have_only_the_reasons() {
    let kinds = vec![row("unique", [TOO_LARGE, ALONE])];
    let results = results(&["./a \x1b"], kinds, Some(row("ten cases", [WRONG, ALONE])));
    let expected = r"Command of your solver: ./a \u{1b}
Raced by eight-circles VERSION with seed 7.

                cases  your solver  eight-circles  ratio (quartiles)
unique       not timed: a run of 10000000 cases failed; one of 1000000 passed
ten cases    Wrong answer

one case             unique
your solver               -
eight-circles             -
ratio                     -
lower quartile            -
upper quartile            -

No figure for unique:
  your solver failed a run of more than ten cases.

To see what fails, give your solver to `eight-circles check`.
";
    assert_eq!(printed(&results), expected);
}

fn two_solvers() -> Results {
    let first = || timed(0.4, Some(2.5e-6), 0.0);
    let ours = |one_case| timed(0.002, one_case, 0.0);
    let kinds = vec![
        row("unique", [first(), timed(0.1, Some(0.5e-6), 0.2), ours(Some(2e-8))]),
        row("ambiguous", [first(), timed(0.8, Some(0.0125), 0.1), ours(Some(0.9996e-6))]),
        row("impossible", [first(), timed(0.44, None, 0.2), ours(None)]),
        row("conflicting", [WRONG, first(), ours(Some(4e-9))]),
        row("mixed", [first(), TOO_LARGE, ours(Some(2e-8))]),
    ];
    results(&["./old", "./new -x"], kinds, Some(row("ten cases", [WRONG, WRONG, ALONE])))
}

#[test]
fn the_tables_show_each_time_in_its_place() {
    let expected = "\
Command of old: ./old
Command of new: ./new -x
Raced by eight-circles VERSION with seed 7.
Rounds: unique 9, ambiguous 9, impossible 9,
        conflicting 9, mixed 9.

                cases       old  eight-circles  ratio (quartiles)
unique           2000    400 ms        2.00 ms  200 (200 to 200)
ambiguous        2000    400 ms        2.00 ms  200 (200 to 200)
impossible       2000    400 ms        2.00 ms  200 (200 to 200)
conflicting  Wrong answer
mixed            2000    400 ms        2.00 ms  200 (200 to 200)
ten cases    Wrong answer

                cases       new       old  ratio (quartiles)
unique           2000    100 ms    400 ms  0.25 (0.20 to 0.30)  faster
ambiguous        2000    800 ms    400 ms  2.00 (1.80 to 2.20)  slower
impossible       2000    440 ms    400 ms  1.10 (0.88 to 1.32)
conflicting      2000    400 ms         -  -
mixed        not timed: a run of 10000000 cases failed; one of 1000000 passed
ten cases    Wrong answer
Warning: noise. A ratio's upper quartile is over 1.25 times its lower for
  unique, impossible.

Times are medians over the rounds, and include starting, reading and printing.
A ratio is a median over the rounds too, so it can differ from their quotient.
A line says `faster` or `slower` only if that is clear of the noise.

one case             unique    ambiguous   impossible  conflicting        mixed
old                 2.50 µs      2.50 µs      2.50 µs            -      2.50 µs
eight-circles      *20.0 ns     *1.00 µs            -     *4.00 ns     *20.0 ns
ratio                   125         2.50            -            -          125
lower quartile          125         2.50            -            -          125
upper quartile          125         2.50            -            -          125

new                  500 ns      12.5 ms            -      2.50 µs            -
ratio to first         0.20         5000            -            -            -
lower quartile         0.16         4500            -            -            -
upper quartile         0.24         5500            -            -            -
Warning: noise. A ratio's upper quartile is over 1.25 times its lower for
  unique.

* From a larger run, since the whole run was too short to tell from start-up.
These are times of one case, without start-up. A language that warms up, such as
Java, needs a large --count, so that each solver gets the same number of cases.
No figure for mixed:
  new failed a run of more than ten cases.
No figure for conflicting:
  old fails.
No figure for impossible:
  the cases took too little time to tell them from start-up.

To see what fails, give old to `eight-circles check`.

To see what fails, give new to `eight-circles check`.
";
    assert_eq!(printed(&two_solvers()), expected);
}

#[test]
fn five_solvers_that_are_far_apart_fit_in_80_columns() {
    let timings = || {
        let solver = |seconds: f64| timed(seconds, Some(seconds / 2000.0), 0.1);
        [solver(5.0), solver(0.0006), solver(90.0), WRONG, TOO_LARGE, solver(0.0004)]
    };
    let kinds = Kind::ALL.map(|kind| row(kind.name(), timings()));
    let report = printed(&results(&["./a"; 5], kinds.into(), Some(row("ten cases", timings()))));
    assert!(report.contains("0.00012 (0.00012 to 0.00012)  faster"), "{report}");
    assert!(report.lines().all(|line| line.chars().count() <= 80), "{report}");
}

#[test]
fn the_csv_has_plain_seconds_and_blank_cells() {
    let mut results = two_solvers();
    results.kinds.drain(1..4);
    let expected = r#"
"./old","unique",2000,"Accepted",0.4,0.4,0.4,0.0000025,1,1,1,,9
"./old","mixed",2000,"Accepted",0.4,0.4,0.4,0.0000025,1,1,1,,9
"./old","ten cases",,"Wrong answer",,,,,,,,,
"./new -x","unique",2000,"Accepted",0.1,0.08,0.12,0.0000005,0.25,0.2,0.3,"faster",9
"./new -x","mixed",,"not timed",,,,,,,,,
"./new -x","ten cases",,"Wrong answer",,,,,,,,,
"eight-circles","unique",2000,"Accepted",0.002,0.002,0.002,0.00000002,0.005,0.005,0.005,,9
"eight-circles","mixed",2000,"Accepted",0.002,0.002,0.002,0.00000002,0.005,0.005,0.005,,9
"eight-circles","ten cases",,"not timed",,,,,,,,,
"#;
    let shortest =
        |cell: &str| cell.parse::<f64>().map_or(cell.into(), |number| number.to_string());
    let csv = exported(&results);
    assert_eq!(Vec::from_iter(csv.split(',').map(shortest)).join(","), expected[1..]);
    assert!(csv.contains(",0.000000020000,"));
}

#[test]
fn a_command_stays_one_cell_of_text_in_a_spreadsheet() {
    for (command, cell) in [
        ("=1+1", "'=1+1"),
        ("+a", "'+a"),
        ("-a", "'-a"),
        ("@a", "'@a"),
        ("a,\"b", "a,\"\"b"),
        ("a ';=1+1;\t'", "a ';=1+1;\t'"),
        ("1e5", "1e5"),
    ] {
        let csv = exported(&results(&[command], vec![row("mixed", [WRONG, ALONE])], None));
        assert!(csv.starts_with(&format!("\"{cell}\",\"mixed\",,\"Wrong answer\",")), "{csv}");
    }
}
