use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use crate::{PROGRAM, generated, printed, search};

const KINDS: [&str; 4] = ["unique", "ambiguous", "impossible", "conflicting"];

/// These bytes are promised for every platform and every later release.
#[test]
fn the_stream_is_pinned() {
    let default = "10\n0 4 0 0 6 0 0 0\n2 0 0 0 0 0 3 7\n2 0 8 0 0 1 0 7\n2 5 8 6 3 0 0 0\n\
                   7 6 5 3 6 7 8 6\n7 0 1 0 0 8 0 0\n1 7 8 1 4 0 6 7\n0 0 0 3 0 0 8 2\n\
                   0 0 1 0 6 8 0 0\n7 3 1 4 5 0 6 0\n";
    assert_eq!(printed("generate"), default);
    assert_eq!(printed("generate --kind mixed --count 10 --seed 0"), default);

    let checksum = |kind| {
        let text = printed(&format!("generate --kind {kind} --count 100000 --seed {}", u64::MAX));
        text.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(KINDS.map(checksum), [2_649_072_324, 873_789_306, 3_162_302_755, 1_349_743_819]);
    assert_eq!(checksum("mixed"), 1_018_370_471);
}

#[test]
fn random_puzzles_are_of_the_kind_asked_for() {
    for kind in KINDS {
        let puzzles = generated(&format!("--kind {kind} --count 2000"));
        assert_eq!(puzzles.len(), 2000);
        assert!(puzzles.into_iter().all(|puzzle| search::kind(puzzle) == kind), "{kind}");
    }
    assert_eq!(printed("generate --count 0"), "0\n");
}

#[test]
fn the_mix_is_even() {
    let kinds: Vec<_> = generated("--count 8000").into_iter().map(search::kind).collect();
    for kind in KINDS {
        let share = kinds.iter().filter(|&&drawn| drawn == kind).count();
        assert!((1800..2200).contains(&share), "{kind}: {share}");
    }
}

#[test]
fn every_listed_puzzle_can_come_up() {
    for (kind, draws) in [("unique", 20_000), ("ambiguous", 1000), ("impossible", 2_000_000)] {
        let drawn = BTreeSet::from_iter(generated(&format!("--kind {kind} --count {draws}")));
        assert!(drawn.into_iter().eq(generated(&format!("--all --kind {kind}"))), "{kind}");
    }
}

#[test]
fn all_lists_each_puzzle_once_in_order() {
    let every = || (0..9u32.pow(8)).map(search::numbered);
    lists("mixed", 43_046_721, every());
    lists("conflicting", 42_938_188, every().filter(|&puzzle| !search::obeys_rules(puzzle)));

    let obeying_rules: Vec<_> = every().filter(|&puzzle| search::obeys_rules(puzzle)).collect();
    for (kind, count) in [("unique", 960), ("ambiguous", 31), ("impossible", 107_542)] {
        lists(
            kind,
            count,
            obeying_rules.iter().copied().filter(|&puzzle| search::kind(puzzle) == kind),
        );
    }
}

fn lists(kind: &str, count: u32, expected: impl Iterator<Item = [u8; 8]>) {
    let mut command = Command::new(PROGRAM);
    command.args(["generate", "--all", "--kind", kind]).stdout(Stdio::piped());
    let mut child = crate::process::Process::start(&mut command);
    let mut output = BufReader::with_capacity(1 << 16, child.stdout.take().unwrap());
    let mut first = String::new();
    output.read_line(&mut first).unwrap();
    assert_eq!(first, format!("{count}\n"));
    let mut line = [0; 16];
    for puzzle in expected {
        output.read_exact(&mut line).unwrap();
        assert_eq!(std::array::from_fn(|circle| line[2 * circle] - b'0'), puzzle, "{kind}");
    }
    assert_eq!(output.read(&mut line).unwrap(), 0, "{kind}");
    assert!(child.wait().success());
}
