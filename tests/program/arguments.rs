use crate::*;

#[test]
fn help_shows_the_board_the_format_and_an_example() {
    let help = printed("--help");
    for part in ["B - C - D", "eight-circles [FILE]", "Case 1: 7 3 1 4 5 8 6 2"] {
        assert!(help.contains(part), "{part}");
    }
    for args in
        ["help", "-h", "solve --help", "export -h", "generate --help", "check --help", "race -h"]
    {
        assert_eq!(printed(args), help);
    }
}

#[test]
fn version_names_the_program() {
    assert_eq!(printed("--version"), format!("eight-circles {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_dash_is_standard_input() {
    let mut command = Command::new(PROGRAM);
    command
        .arg("-")
        .write_stdin("7 0 0 0 0 0 0 0")
        .assert()
        .success()
        .stdout("Case 1: Not unique\n");
}

#[test]
fn a_file_may_be_named_like_a_command_or_a_puzzle() {
    let directory = tempfile::tempdir().unwrap();
    for args in [&["--", "solve"][..], &["./export"], &["73145800"], &["./check"]] {
        std::fs::write(directory.path().join(args.last().unwrap()), "7 0 0 0 0 0 0 0").unwrap();
        let mut command = Command::new(PROGRAM);
        command
            .current_dir(&directory)
            .args(args)
            .assert()
            .success()
            .stdout("Case 1: Not unique\n");
    }
}

#[test]
fn a_bare_check_or_race_reads_no_file() {
    let directory = tempfile::tempdir().unwrap();
    for name in ["check", "race"] {
        std::fs::write(directory.path().join(name), "7 0 0 0 0 0 0 0").unwrap();
        Command::new(PROGRAM).current_dir(&directory).arg(name).assert().code(2).stdout("");
    }
}

#[test]
fn mistakes_get_one_line_that_names_the_cause() {
    for (args, status, cause) in [
        ("--fast", 2, "'--fast'"),
        ("--\x1b[2J", 2, r"'--\u{1b}[2J'"),
        ("a.in b.in", 2, "found 2 arguments, expected one FILE"),
        ("7 3 1 4 5 8 0 0", 2, "eight-circles solve 7 3 1 4 5 8 0 0"),
        ("73145800", 1, "eight-circles solve 7 3 1 4 5 8 0 0"),
        ("solve", 2, "found 0 values, expected 8"),
        ("solve 7 3 1", 2, "found 3 values, expected 8"),
        ("solve 73945800", 2, "found \"9\" in circle C"),
        ("solve 7 -1 0 0 0 0 0 0", 2, "negative"),
        ("solve 73145800 --why", 2, "'--why'"),
        ("export", 2, "expected c, rust or c-header"),
        ("export java", 2, "expected one of c, rust, c-header"),
        ("export c rust", 2, "\"rust\""),
        ("generate --kind hard", 2, "expected one of unique, ambiguous"),
        ("generate --count -1", 2, "found \"-1\" for --count"),
        ("generate --seed", 2, "'--seed'"),
        ("generate --all --count 5", 2, "neither --count nor --seed"),
        ("check", 2, "found no COMMAND"),
        ("race --count 5 --", 2, "found no COMMAND"),
        ("check --count 5 true", 2, "'--count'"),
        ("check --timeout 0 true", 2, "expected seconds above 0"),
        ("check --timeout NaN true", 2, "expected seconds above 0"),
        ("race --count 0 true", 2, "expected 1 to 10000000"),
        ("check ./no-such-solver", 2, "cannot start ./no-such-solver: "),
        ("race no-such-solver", 2, "cannot start no-such-solver: "),
        ("check README.md", 2, "write ./README.md"),
        (
            "check examples/dfs.rs",
            2,
            "name its interpreter before it, and if it is source code, compile",
        ),
        (
            "check ./a x --timeout 20 y",
            2,
            "options go before the first COMMAND; if it is for a solver",
        ),
        ("check ./a --timeout=20", 2, "put -- before its COMMAND"),
        ("check ./a --quick x", 2, "found --quick after COMMAND"),
        ("check ./a --vs ./b", 2, "check takes one solver"),
        ("check ./a --timeout", 2, "found --timeout after COMMAND"),
        ("check ./a --seed 1 --quickly", 2, "cannot start ./a"),
        ("race ./a --export-csv f", 2, "found --export-csv after COMMAND"),
        ("race ./a --vs ./b --seed 1", 2, "options go before the first COMMAND"),
        ("race ./a --vs=./b", 2, "a space, and not ="),
        ("race ./a --kind mixed", 2, "found --kind after COMMAND"),
        ("race ./a --count=1", 2, "found --count after COMMAND"),
        ("race ./a --timeout 1", 2, "found --timeout after COMMAND"),
        ("race --vs true", 2, "found no COMMAND"),
        ("race true --vs", 2, "found no COMMAND"),
        ("race true --vs --vs true", 2, "found no COMMAND"),
        ("race --kind hard true", 2, "expected one of unique, ambiguous"),
        ("check --export-csv a.csv true", 2, "'--export-csv'"),
        ("race --quick true", 2, "'--quick'"),
        ("generate --seed 0 --all", 2, "neither --count nor --seed"),
    ] {
        let run = run(args);
        assert_eq!(
            (run.status, run.out.as_str(), run.err.lines().count()),
            (status, "", 1),
            "{args}"
        );
        assert!(run.err.starts_with("eight-circles: ") && run.err.contains(cause), "{run:?}");
    }
}
