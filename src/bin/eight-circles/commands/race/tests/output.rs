//! The report and the CSV file, from results that are made up.

use crate::commands::race::names::{self, Program};
use crate::commands::race::results::{OneCase, Times, Timing, Untimed};
use crate::commands::race::standing::{RatioOf, Standing};
use crate::commands::race::{csv, report, standing};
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
    let cases = if whole_run < 0.003 { 1_000_000 } else { 2000 };
    let one_case =
        Vec::from_iter(one_case.map(|median| OneCase { cases, seconds: rounds(median) }));
    Ok(Times { cases: 2000, whole_run: rounds(whole_run), one_case })
}

type Kinds = Vec<(&'static str, Vec<Timing>)>;

fn programs(commands: &[&str]) -> Vec<Program> {
    let words = |line: &&str| Vec::from_iter(line.split(' ').map(Into::into));
    let commands = Vec::from_iter(commands.iter().map(words));
    names::programs(&Vec::from_iter(commands.iter().map(Vec::as_slice)))
}

fn standings<'a>(
    programs: &'a [Program],
    kind: &'static str,
    timings: &[Timing],
) -> Vec<Standing<'a>> {
    let ratio_of = if kind == "ten cases" { RatioOf::WholeRun } else { RatioOf::OneCase };
    standing::of_kind(programs, kind, ratio_of, timings)
}

fn printed(programs: &[Program], kinds: &Kinds) -> String {
    let kinds =
        Vec::from_iter(kinds.iter().map(|(kind, timings)| standings(programs, kind, timings)));
    let table = String::from_iter(kinds.iter().map(|timings| report::lines(timings)));
    let notes = report::notes(&Vec::from_iter(kinds.into_iter().flatten()));
    (report::header(programs, 7) + &table + &notes).replace(env!("CARGO_PKG_VERSION"), "VERSION")
}

fn exported(programs: &[Program], kinds: &Kinds) -> String {
    let standings = kinds.iter().flat_map(|(kind, timings)| standings(programs, kind, timings));
    String::from_iter(standings.map(|standing| csv::line(&standing, 7)))
        .replace(env!("CARGO_PKG_VERSION"), "VERSION")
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
        let programs = programs(&Vec::from_iter(commands.split('|')));
        let found = Vec::from_iter(programs.into_iter().map(|program| program.name));
        assert_eq!(found.join("|"), format!("{names}|eight-circles"));
    }
}

#[test]
fn one_solver_has_no_last_column_and_no_figures_have_no_explanation() {
    let kinds = vec![("ten cases", vec![WRONG, ALONE]), ("unique", vec![TOO_LARGE, ALONE])];
    let expected = r"Command of your solver: ./a '\u{1b}'
Raced by eight-circles VERSION with seed 7.

kind        program         cases whole run one case  vs eight-circles
ten cases   your solver   Wrong answer
ten cases   eight-circles not timed
unique      your solver   not timed: it passes only smaller runs
unique      eight-circles not timed

To see why a solver fails, give it to `eight-circles check`.
";
    assert_eq!(printed(&programs(&["./a \x1b"]), &kinds), expected);
}

fn two_solvers() -> (Vec<Program>, Kinds) {
    let first = || timed(0.4, Some(2.5e-6), 0.0);
    let ours = |one_case| timed(0.002, one_case, 0.0);
    let kinds = vec![
        ("ten cases", vec![timed(0.4, None, 0.0), timed(0.8, None, 0.0), ours(None)]),
        ("unique", vec![first(), timed(0.1, Some(0.5e-6), 0.2), ours(Some(2e-8))]),
        ("ambiguous", vec![first(), timed(1.6, Some(0.00125), 0.1), ours(Some(0.9996e-6))]),
        ("impossible", vec![first(), timed(0.44, None, 0.2), ours(None)]),
        ("conflicting", vec![WRONG, first(), ours(Some(4e-9))]),
        ("mixed", vec![first(), TOO_LARGE, ours(Some(2e-8))]),
    ];
    (programs(&["./old", "./new -x"]), kinds)
}

#[test]
fn the_table_shows_each_time_in_its_place() {
    let expected = "\
Command of old: ./old
Command of new: ./new -x
Raced by eight-circles VERSION with seed 7.

kind        program         cases whole run one case  vs eight-circles vs old
ten cases   old              2000    400 ms        -  200 (200-200)
ten cases   new              2000    800 ms        -  400 (400-400)    2.00 (2.00-2.00) slower
ten cases   eight-circles    2000   2.00 ms        -  ratios: whole run
unique      old              2000    400 ms  2.50 µs  125 (125-125)
unique      new              2000    100 ms   500 ns  25.0 (20.0-30.0) 0.20 (0.16-0.24) faster
unique      eight-circles    2000   2.00 ms *20.0 ns  ratios: one case
ambiguous   old              2000    400 ms  2.50 µs  2.50 (2.50-2.50)
ambiguous   new              2000    1.60 s  1.25 ms  1251 (1125-1376) 500 (450-550) slower
ambiguous   eight-circles    2000   2.00 ms *1.00 µs  ratios: one case
impossible  old              2000    400 ms  2.50 µs  -
impossible  new              2000    440 ms        -  -                -
impossible  eight-circles    2000   2.00 ms        -  ratios: one case
conflicting old           Wrong answer
conflicting new              2000    400 ms  2.50 µs  625 (625-625)    -
conflicting eight-circles    2000   2.00 ms *4.00 ns  ratios: one case
mixed       old              2000    400 ms  2.50 µs  125 (125-125)
mixed       new           not timed: it passes only smaller runs
mixed       eight-circles    2000   2.00 ms *20.0 ns  ratios: one case

Times are medians over the rounds. A whole run includes start-up, and one case does not.
A case includes reading and printing, which can take longer than solving it.
Under `vs`, a time is divided by that of the other program. The quartiles are in brackets.
* From a larger run than the whole run, of a size that suits the program on that line.
Warning: noise. A ratio's upper quartile is over 1.25 times its lower for
  unique.

To see why a solver fails, give it to `eight-circles check`.
";
    let (programs, kinds) = two_solvers();
    assert_eq!(printed(&programs, &kinds), expected);
}

#[test]
fn a_call_needs_the_same_winner_in_the_printed_times_and_in_the_largest_shared_run() {
    // The seconds of a case in each size of run.
    let solver = |runs: &[(usize, f64)]| {
        let one_case = |&(cases, seconds)| OneCase { cases, seconds: vec![seconds; 9] };
        Ok(Times {
            cases: 10,
            whole_run: vec![1.0; 9],
            one_case: runs.iter().map(one_case).collect(),
        })
    };
    let programs = programs(&["./a", "./b"]);
    for (runs, ratio, call) in [
        (&[(10, 3.0), (100, 0.8), (1000, 0.5)][..], 0.5, Some("faster")),
        (&[(10, 0.5), (100, 3.0), (1000, 0.5)], 0.5, None),
        (&[(100, 1.0), (1000, 0.5)], 0.5, None),
        (&[(100, 0.5), (1000, 2.0)], 2.0, None),
        (&[(100, 0.5), (1000, 1.0)], 1.0, None),
        (&[(1000, 2.0)], 2.0, Some("slower")),
    ] {
        let timings = [solver(&[(10, 1.0), (100, 1.0)]), solver(runs), ALONE];
        let standings = standings(&programs, "mixed", &timings);
        let figures = standings[1].figures.as_ref().ok().unwrap();
        assert_eq!((figures.over_first.unwrap().median, figures.call), (ratio, call), "{runs:?}");
    }
}

#[test]
fn five_solvers_that_are_far_apart_fit_in_100_columns() {
    let solver = |seconds: f64| timed(seconds, Some(seconds / 2000.0), 0.1);
    let timings = vec![solver(0.5), solver(0.0006), solver(90.0), WRONG, TOO_LARGE, solver(0.0004)];
    let report = printed(&programs(&["./a"; 5]), &vec![("conflicting", timings)]);
    assert!(report.contains("0.0012 (0.0012-0.0012) faster"), "{report}");
    assert!(report.lines().all(|line| line.chars().count() <= 100), "{report}");
}

#[test]
fn the_csv_has_plain_seconds_and_blank_cells() {
    let (programs, mut kinds) = two_solvers();
    kinds.drain(2..4);
    kinds.truncate(3);
    let expected = r#"
"./old","ten cases",2000,"Accepted",0.4,0.4,0.4,,1,1,1,,9,"old",200,200,200,7,"VERSION",,"whole run"
"./new -x","ten cases",2000,"Accepted",0.8,0.8,0.8,,2,2,2,"slower",9,"new",400,400,400,7,"VERSION",,"whole run"
"eight-circles","ten cases",2000,"Accepted",0.002,0.002,0.002,,0.005,0.005,0.005,,9,"eight-circles",1,1,1,7,"VERSION",,"whole run"
"./old","unique",2000,"Accepted",0.4,0.4,0.4,0.0000025,1,1,1,,9,"old",125,125,125,7,"VERSION",false,"one case"
"./new -x","unique",2000,"Accepted",0.1,0.08,0.12,0.0000005,0.2,0.16,0.24,"faster",9,"new",25,20,30,7,"VERSION",false,"one case"
"eight-circles","unique",2000,"Accepted",0.002,0.002,0.002,0.00000002,0.008,0.008,0.008,,9,"eight-circles",1,1,1,7,"VERSION",true,"one case"
"./old","conflicting",,"Wrong answer",,,,,,,,,,"old",,,,7,"VERSION",,
"./new -x","conflicting",2000,"Accepted",0.4,0.4,0.4,0.0000025,,,,,9,"new",625,625,625,7,"VERSION",false,"one case"
"eight-circles","conflicting",2000,"Accepted",0.002,0.002,0.002,0.000000004,,,,,9,"eight-circles",1,1,1,7,"VERSION",true,"one case"
"#;
    let shortest =
        |cell: &str| cell.parse::<f64>().map_or(cell.into(), |number| number.to_string());
    let csv = exported(&programs, &kinds);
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
        let program = Program { name: "a".into(), command: command.into() };
        let csv = exported(&[program], &vec![("mixed", vec![WRONG])]);
        assert!(csv.starts_with(&format!("\"{cell}\",\"mixed\",,\"Wrong answer\",")), "{csv}");
    }
}
