//! Short names for the solvers, such as `dfs` for `target/dfs` and `bitmask.py` for `python3 bitmask.py`.

use std::ffi::OsString;
use std::path::Path;

use crate::escape;

/// What a race calls this program.
pub const OURS: &str = "eight-circles";

/// In characters. Such a name fits its column in the report.
const LONGEST: usize = 10;

pub struct Program {
    /// No other program in the race has it.
    pub name: String,
    /// As a shell would take it.
    pub command: String,
}

/// The solvers with these commands, and then this program.
pub fn programs(commands: &[&[OsString]]) -> Vec<Program> {
    let program = |(name, command): (String, &&[OsString])| Program {
        name,
        command: escape::command_line(command),
    };
    let ours = Program { name: OURS.into(), command: OURS.into() };
    names(commands).into_iter().zip(commands).map(program).chain([ours]).collect()
}

/// Each solver gets the best name from its command that no other command has, or else its number.
fn names(commands: &[&[OsString]]) -> Vec<String> {
    if commands.len() == 1 {
        return vec!["your solver".into()];
    }
    let choices = Vec::from_iter(commands.iter().map(|command| choices(command)));
    let is_own = |name: &&String| choices.iter().filter(|names| names.contains(name)).count() == 1;
    let name = |(solver, names): (usize, &Vec<String>)| {
        names.iter().find(is_own).cloned().unwrap_or_else(|| format!("solver {}", solver + 1))
    };
    choices.iter().enumerate().map(name).collect()
}

/// The names that a command offers, best first.
fn choices(command: &[OsString]) -> Vec<String> {
    let mut words = Vec::from_iter(command.iter().map(Path::new));
    // A program without a directory may be an interpreter, so its arguments say more.
    if words[0].parent() == Some(Path::new("")) {
        words.rotate_left(1);
    }
    // A file with an extension is best, and an option is worst.
    let rank = |word: &Path| match word.as_os_str().as_encoded_bytes() {
        [b'-', ..] => 2,
        _ => usize::from(word.extension().is_none()),
    };
    let ranked = (0..=2).flat_map(|wanted| words.iter().filter(move |word| rank(word) == wanted));
    let files = ranked.filter_map(|word| word.file_name());
    let directories = words.iter().flat_map(|word| word.iter().rev().skip(1));
    let names = files.chain(directories).map(escape::file_name);
    names.filter_map(|name| shown(name.trim_start_matches('-'))).collect()
}

/// A name is one word with a letter in it. One that is too long is cut.
fn shown(name: &str) -> Option<String> {
    let is_word = name.contains(char::is_alphabetic) && !name.contains(' ');
    if !is_word || name == OURS || escape::controls(name) != name {
        None
    } else if name.chars().count() > LONGEST {
        Some(escape::cut(name, LONGEST - 1))
    } else {
        Some(name.into())
    }
}
