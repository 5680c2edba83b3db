//! The command line.

use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::time::Duration;

use eight_circles::Puzzle;
use lexopt::prelude::*;
use lexopt::{Error, Parser};

use crate::commands::generate::Selection;
use crate::commands::{export, race, solve};
use crate::input;
use crate::kinds::Kind;
use crate::user_solver::{LARGEST_JUDGE_RUN, Solver};

/// Five times HDU's limit, since the user's machine may be slower.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);
const DEFAULT_COUNT: u64 = LARGEST_JUDGE_RUN as u64;
const DEFAULT_SEED: u64 = 0;

const ANY: RangeInclusive<u64> = 0..=u64::MAX;

pub enum Command {
    Answer { file: Option<OsString> },
    Solve { puzzle: Puzzle, all: bool, explain: bool },
    Export(&'static str),
    Generate { kind: Kind, selection: Selection },
    Check { solver: Solver, quick: bool },
    Race { solvers: Vec<Solver>, options: race::Options },
    Help,
    Version,
}

pub fn parse() -> Result<Command, Error> {
    let mut parser = Parser::from_env();
    let commands = ["solve", "export", "generate", "check", "race", "help"];
    let command = parser.raw_args()?.next_if(|word| commands.iter().any(|name| word == *name));
    match command.as_deref().and_then(OsStr::to_str) {
        Some("solve") => solve(parser),
        Some("export") => export(parser),
        Some("generate") => generate(parser),
        Some("check") => check(parser),
        Some("race") => race(parser),
        Some("help") => Ok(Command::Help),
        _ => answer(parser),
    }
}

fn answer(mut parser: Parser) -> Result<Command, Error> {
    let mut files = Vec::new();
    while let Some(arg) = parser.next()? {
        match arg {
            Value(file) => files.push(file),
            _ => return common(arg),
        }
    }
    if files.len() > 1 {
        let advice = solve::advice(&files).unwrap_or_else(|| "a puzzle goes after `solve`".into());
        return Err(format!("found {} arguments, expected one FILE; {advice}", files.len()).into());
    }
    match files.pop() {
        Some(file) if file == "-" => Ok(Command::Answer { file: None }),
        file => Ok(Command::Answer { file }),
    }
}

fn solve(mut parser: Parser) -> Result<Command, Error> {
    let mut words = Vec::new();
    let mut all = false;
    let mut explain = false;
    while let Some(arg) = parser.next()? {
        match arg {
            Long("all") => all = true,
            Long("explain") => explain = true,
            Value(word) => words.push(word),
            Short('0'..='9') => return Err("found a negative value, expected 0 to 8".into()),
            _ => return common(arg),
        }
    }
    Ok(Command::Solve { puzzle: input::puzzle(&words)?, all, explain })
}

fn export(mut parser: Parser) -> Result<Command, Error> {
    let mut template = None;
    while let Some(arg) = parser.next()? {
        match arg {
            Value(name) if template.is_none() => template = Some(choice(&name, export::TEMPLATES)?),
            _ => return common(arg),
        }
    }
    Ok(Command::Export(template.ok_or("found nothing to export, expected c, rust or c-header")?))
}

fn generate(mut parser: Parser) -> Result<Command, Error> {
    let mut kind = Kind::Mixed;
    let mut all = false;
    let mut count = None;
    let mut seed = None;
    while let Some(arg) = parser.next()? {
        match arg {
            Long("kind") => kind = kind_named(&parser.value()?)?,
            Long("all") => all = true,
            Long("count") => count = Some(number("--count", &parser.value()?, ANY)?),
            Long("seed") => seed = Some(number("--seed", &parser.value()?, ANY)?),
            _ => return common(arg),
        }
    }
    if all && (count.is_some() || seed.is_some()) {
        return Err("--all takes neither --count nor --seed".into());
    }
    let count = count.unwrap_or(DEFAULT_COUNT);
    let seed = seed.unwrap_or(DEFAULT_SEED);
    let selection = if all { Selection::All } else { Selection::Random { count, seed } };
    Ok(Command::Generate { kind, selection })
}

fn check(mut parser: Parser) -> Result<Command, Error> {
    let mut timeout = DEFAULT_TIMEOUT;
    let mut quick = false;
    let command = loop {
        if let Some(command) = after_dashes(&mut parser)? {
            break command;
        }
        match parser.next()? {
            Some(Long("timeout")) => timeout = seconds(&parser.value()?)?,
            Some(Long("quick")) => quick = true,
            Some(Value(program)) => {
                let command = Vec::from_iter([program].into_iter().chain(parser.raw_args()?));
                refuse_options("check", &["--timeout", "--quick", "--vs"], &command)?;
                break command;
            }
            Some(arg) => return common(arg),
            None => break Vec::new(),
        }
    };
    if command.is_empty() {
        return Err(no_command("check ./a.out"));
    }
    Ok(Command::Check { solver: Solver::new(command, timeout), quick })
}

fn race(mut parser: Parser) -> Result<Command, Error> {
    const EXAMPLE: &str = "race ./old --vs ./new";
    const OPTIONS: [&str; 6] = ["--timeout", "--kind", "--count", "--seed", "--export-csv", "--vs"];
    let mut timeout = DEFAULT_TIMEOUT;
    let mut options =
        race::Options { kinds: Vec::new(), count: None, seed: DEFAULT_SEED, csv_path: None };
    let commands: Vec<Vec<OsString>> = loop {
        if let Some(command) = after_dashes(&mut parser)? {
            break vec![command];
        }
        match parser.next()? {
            Some(Long("timeout")) => timeout = seconds(&parser.value()?)?,
            Some(Long("kind")) => {
                let kind = kind_named(&parser.value()?)?;
                if !options.kinds.contains(&kind) {
                    options.kinds.push(kind);
                }
            }
            Some(Long("count")) => {
                let range = 1..=race::MOST_CASES as u64;
                options.count = Some(number("--count", &parser.value()?, range)? as usize);
            }
            Some(Long("seed")) => options.seed = number("--seed", &parser.value()?, ANY)?,
            Some(Long("export-csv")) => options.csv_path = Some(parser.value()?.into()),
            Some(Value(program)) => {
                let words = Vec::from_iter([program].into_iter().chain(parser.raw_args()?));
                let commands = Vec::from_iter(words.split(|word| word == "--vs").map(Vec::from));
                for command in &commands {
                    refuse_options("race", &OPTIONS, command)?;
                }
                break commands;
            }
            Some(Long("vs")) | None => return Err(no_command(EXAMPLE)),
            Some(arg) => return common(arg),
        }
    };
    if commands.iter().any(Vec::is_empty) {
        return Err(no_command(EXAMPLE));
    }
    let solvers = commands.into_iter().map(|command| Solver::new(command, timeout)).collect();
    Ok(Command::Race { solvers, options })
}

/// All the words after `--`, if that comes next.
fn after_dashes(parser: &mut Parser) -> Result<Option<Vec<OsString>>, Error> {
    let mut words = parser.raw_args()?;
    Ok(words.next_if(|word| word == "--").map(|_| words.collect()))
}

/// One of our `options` in a solver's `command` may be meant for either, so this states the rule.
fn refuse_options(name: &str, options: &[&str], command: &[OsString]) -> Result<(), Error> {
    for word in command {
        let word = word.to_string_lossy();
        let option = word.split('=').next().unwrap_or_default();
        let rule = match (name, option) {
            _ if !options.contains(&option) => continue,
            ("check", "--vs") => "check takes one solver",
            (_, "--vs") => "a space, and not =, goes between --vs and its COMMAND",
            _ => "this program's options go before the first COMMAND",
        };
        let to_pass_on = "if it is for a solver, name only that one, and put -- before its COMMAND";
        return Err(format!("found {option} after COMMAND, but {rule}; {to_pass_on}").into());
    }
    Ok(())
}

fn no_command(example: &str) -> Error {
    format!("found no COMMAND, expected a solver to run, as in: {example}").into()
}

/// The options that every command takes.
fn common(arg: lexopt::Arg<'_>) -> Result<Command, Error> {
    match arg {
        Short('h') | Long("help") => Ok(Command::Help),
        Short('V') | Long("version") => Ok(Command::Version),
        _ => Err(arg.unexpected()),
    }
}

fn kind_named(found: &OsStr) -> Result<Kind, Error> {
    choice(found, &Kind::ALL.map(|kind| (kind.name(), kind)))
}

fn choice<T: Copy>(found: &OsStr, choices: &[(&str, T)]) -> Result<T, Error> {
    if let Some(&(_, value)) = choices.iter().find(|(name, _)| found == *name) {
        return Ok(value);
    }
    let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
    Err(format!("found {found:?}, expected one of {}", names.join(", ")).into())
}

fn number(option: &str, found: &OsStr, range: RangeInclusive<u64>) -> Result<u64, Error> {
    match found.to_string_lossy().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => {
            let (least, most) = range.into_inner();
            Err(format!("found {found:?} for {option}, expected {least} to {most}").into())
        }
    }
}

fn seconds(found: &OsStr) -> Result<Duration, Error> {
    match found.to_string_lossy().parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if !time.is_zero() => Ok(time),
        _ => Err(format!("found {found:?} for --timeout, expected seconds above 0").into()),
    }
}
