#[cfg(unix)]
use std::path::Path;

use super::*;
use crate::Run;

const HEADER: &str = "command,kind,cases,verdict,median,lower_quartile,upper_quartile,\
    seconds_per_case,ratio,ratio_lower_quartile,ratio_upper_quartile,call,rounds";

/// The records after the header. Each has all its cells, or the reader fails.
fn records(csv: &str) -> Vec<Vec<String>> {
    assert_eq!(csv.lines().next().unwrap().replace('"', ""), HEADER);
    assert!(csv.ends_with('\n'));
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn kinds(csv: &str) -> Vec<String> {
    records(csv).into_iter().map(|record| record[1].clone()).collect()
}

/// Runs a shell script in the directory, where `race` is a short race that takes further options.
#[cfg(unix)]
fn shell(directory: &Path, script: &str) -> Run {
    let race = r#"race() { "$0" race --timeout 600 --kind unique --count 1 "$@" "$SOLVER"; }"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("{race}; {script}"), crate::PROGRAM]).env("SOLVER", faulty());
    shell.current_dir(directory).output().unwrap().into()
}

#[test]
fn the_others_are_timed_where_one_solver_fails_and_the_csv_has_them_all() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("times.csv");
    fs::write(&path, "older and longer\n".repeat(1000)).unwrap();
    let solvers = ["usual", "--vs", faulty(), "a,\"b\";=1"];
    let mut race = command("race --count 50 --seed 7 --export-csv times.csv", &solvers);
    let run = Run::from(race.current_dir(&directory).output().unwrap());
    assert_eq!((run.status, run.err.as_str()), (1, ""));
    assert!(run.out.ends_with("give usual to `eight-circles check`.\n"), "{}", run.out);
    assert!(run.out.contains(concat!(env!("CARGO_PKG_VERSION"), " with seed 7.")), "{}", run.out);
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);

    let commands = run.out.lines().take(2).map(|line| line.split_once(": ").unwrap().1);
    let records = records(&fs::read_to_string(path).unwrap());
    assert_eq!(records.len(), 3 * 6);
    for (records, command) in records.chunks(6).zip(commands.chain(["eight-circles"])) {
        for (record, kind) in records.iter().zip(KINDS.iter().chain(&["ten cases"])) {
            assert_eq!(record[..2], [command, kind]);
            let first_fails = ["conflicting", "mixed"].contains(kind);
            if command.ends_with("usual") && first_fails {
                assert_eq!(record[2..].concat(), "Wrong answer");
                continue;
            }
            assert_eq!(record[2..4], [if *kind == "ten cases" { "10" } else { "50" }, "Accepted"]);
            assert!(run.out.contains(&format!("{kind} {}", record[12])), "{}", run.out);
            let is_spread = |cells: [usize; 3]| {
                let figures = cells.map(|cell| record[cell].parse().unwrap_or(0.0));
                figures[0] > 0.0 && figures.is_sorted()
            };
            assert!(is_spread([5, 4, 6]) && is_spread([9, 8, 10]) != first_fails, "{record:?}");
        }
    }
}

/// The solver deletes itself when it first gets a single case, which is in the second row.
#[test]
#[cfg(unix)]
fn a_solver_that_can_no_longer_start_leaves_the_rows_that_ended() {
    let directory = tempfile::tempdir().unwrap();
    let script = r#"read count; [ $count = 10 ] || rm solver; (echo $count; cat) | "$SOLVER""#;
    let run = shell(
        directory.path(),
        &format!(
            r#"printf '#!/bin/sh\n%s\n' '{script}' >solver; chmod +x solver
            "$0" race --timeout 600 --export-csv times.csv ./solver"#
        ),
    );
    assert!(run.status == 2 && run.err.contains("cannot start ./solver"), "{run:?}");
    assert_eq!(timed(&run.out, "ten cases"), 10);
    let csv = fs::read_to_string(directory.path().join("times.csv")).unwrap();
    assert_eq!(kinds(&csv), ["ten cases"; 2]);
}

/// The solver sends the signal when it first gets a single case.
#[test]
#[cfg(unix)]
fn a_signal_leaves_the_rows_that_ended() {
    let directory = tempfile::tempdir().unwrap();
    let solver = r#"read n; [ $n = 10 ] || { kill $PPID; sleep 600; }; (echo $n; cat) | "$SOLVER""#;
    for export in ["times.csv", "- >times.csv"] {
        let race = format!(r#""$0" race --timeout 600 --export-csv {export} sh -c '{solver}'"#);
        let run = shell(directory.path(), &format!("{race}; kill -l $?; cat times.csv"));
        assert_eq!(kinds(run.out.strip_prefix("TERM\n").expect(&run.out)), ["ten cases"; 2]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_the_shell_has_opened_is_only_added_to() {
    let directory = tempfile::tempdir().unwrap();
    for (export, is_standard_output) in [
        ("- >>log", true),
        ("/dev/stdout >>log", true),
        ("log >>log", true),
        ("/dev/stdout | cat >>log", true),
        ("/dev/stderr 2>>log", false),
        ("/dev/fd/3 3>>log", false),
    ] {
        let run = shell(directory.path(), &format!("echo old >log; race --export-csv {export}"));
        let log = fs::read_to_string(directory.path().join("log")).unwrap();
        assert_eq!(kinds(log.strip_prefix("old\n").expect(export)), ["unique"; 2]);
        let (report, other) =
            if is_standard_output { (run.err, run.out) } else { (run.out, run.err) };
        assert_eq!((run.status, timed(&report, "unique"), &*other), (0, 1, ""), "{export}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_a_file_keeps_its_permissions() {
    let directory = tempfile::tempdir().unwrap();
    let script = "echo old >real; chmod 640 real; ln -s real link
        race --export-csv link >/dev/null && test -L link && ls -l real | cut -c1-10 && cat real";
    let run = shell(directory.path(), script);
    assert_eq!(kinds(run.out.strip_prefix("-rw-r-----\n").expect(&run.out)), ["unique"; 2]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_report_is_printed_even_if_the_csv_cannot_be_saved() {
    let run = shell(Path::new("."), "race --export-csv /dev/full");
    assert!(run.status == 2 && run.err.contains("cannot write /dev/full: No space"), "{run:?}");
    assert_eq!(timed(&run.out, "unique"), 1);
}

#[test]
fn a_csv_file_that_cannot_be_written_is_refused_before_any_run() {
    let directory = tempfile::tempdir().unwrap();
    for path in [".", "no-such-directory/times.csv"] {
        let mut race = command(&format!("race --export-csv {path}"), &["log=log"]);
        let run = Run::from(race.current_dir(&directory).output().unwrap());
        assert_eq!((run.status, run.out.as_str()), (2, ""));
        assert!(run.err.contains(&format!("cannot write {path}: ")), "{}", run.err);
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 0);
    }
}

#[test]
fn a_race_that_is_cut_short_in_its_first_row_leaves_files_as_they_were() {
    let directory = tempfile::tempdir().unwrap();
    let [old, new, log] = ["old.csv", "new.csv", "log"].map(|name| directory.path().join(name));
    fs::write(&old, "older figures").unwrap();
    for name in ["old.csv", "new.csv"] {
        let mut race = command(&format!("race --export-csv {name}"), &["log=log", "start=500"]);
        let mut race = race.current_dir(&directory).spawn().unwrap();
        while !log.exists() {
            assert_eq!(race.try_wait().unwrap(), None);
            std::thread::yield_now();
        }
        race.kill().unwrap();
        race.wait().unwrap();
        fs::remove_file(&log).unwrap();
    }
    assert_eq!((fs::read_to_string(old).unwrap().as_str(), new.exists()), ("older figures", false));
}
