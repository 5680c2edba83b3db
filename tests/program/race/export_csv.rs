#[cfg(unix)]
use std::path::Path;

use super::*;
use crate::Run;
use crate::process::{Process, wait_until};

const HEADER: &str = "command,kind,cases,verdict,median,lower_quartile,upper_quartile,\
    seconds_per_case,ratio,ratio_lower_quartile,ratio_upper_quartile,call,rounds,name,\
    eight_circles_ratio,eight_circles_ratio_lower_quartile,eight_circles_ratio_upper_quartile,\
    seed,version,from_larger_run,ratio_of";

/// As the first release with a CSV wrote it.
const EARLIER: &str = "command,kind,cases,verdict,median,lower_quartile,upper_quartile,\
    seconds_per_case\n./a,unique,10,Accepted,0.1,0.1,0.1,\n";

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
    fs::write(&path, EARLIER.repeat(1000)).unwrap();
    let solvers = ["usual", "--vs", faulty(), "a,\"b\";=1"];
    let mut race = command("race --count 50 --seed 7 --export-csv times.csv", &solvers);
    let run = Run::from(race.current_dir(&directory).output().unwrap());
    assert_eq!((run.status, run.err.as_str()), (1, ""));
    assert!(run.out.ends_with("give it to `eight-circles check`.\n"), "{}", run.out);
    assert!(run.out.contains(concat!(env!("CARGO_PKG_VERSION"), " with seed 7.")), "{}", run.out);
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);

    let commands = run.out.lines().take(2).map(|line| line.split_once(": ").unwrap().1);
    let commands = Vec::from_iter(commands.chain(["eight-circles"]));
    let records = records(&fs::read_to_string(path).unwrap());
    assert_eq!(records.len(), 3 * 6);
    for (records, kind) in records.chunks(3).zip(["ten cases"].iter().chain(&KINDS)) {
        for (record, &command) in records.iter().zip(&commands) {
            assert_eq!(record[..2], [command, kind]);
            assert_eq!(record[17..19], ["7", env!("CARGO_PKG_VERSION")]);
            assert!(run.out.contains(&format!("\n{kind:11} {} ", record[13])), "{}", run.out);
            let first_fails = ["conflicting", "mixed"].contains(kind);
            if command.ends_with("usual") && first_fails {
                assert_eq!(record[2..13].concat(), "Wrong answer");
                continue;
            }
            assert_eq!(record[2..4], [if *kind == "ten cases" { "10" } else { "50" }, "Accepted"]);
            let is_spread = |cells: [usize; 3]| {
                let figures = cells.map(|cell| record[cell].parse().unwrap_or(0.0));
                figures[0] > 0.0 && figures.is_sorted()
            };
            assert!(is_spread([5, 4, 6]) && is_spread([9, 8, 10]) != first_fails, "{record:?}");
            assert!(is_spread([15, 14, 16]) && record[20] == "whole run", "{record:?}");
        }
    }
}

/// The solver deletes itself when it first gets a single case, which is in the second kind.
#[test]
#[cfg(unix)]
fn a_solver_that_can_no_longer_start_leaves_the_kinds_that_ended() {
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
fn a_signal_leaves_the_kinds_that_ended() {
    let directory = tempfile::tempdir().unwrap();
    let solver = r#"read n; [ $n = 10 ] || { kill $PPID; sleep 600; }; (echo $n; cat) | "$SOLVER""#;
    for export in ["times.csv", "- >times.csv"] {
        let race = format!(r#""$0" race --timeout 600 --export-csv {export} sh -c '{solver}'"#);
        let run = shell(directory.path(), &format!("{race}; kill -l $?; cat times.csv"));
        let (report, csv) = run.out.split_once("TERM\n").expect(&run.out);
        assert_eq!(kinds(csv), ["ten cases"; 2]);
        assert_eq!(timed(&(run.err.clone() + report), "ten cases"), 10);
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
        ("/proc/self/fd/3 3>>log", false),
        ("/proc/self/fd/3 3<>log", false),
        ("log 7>>log", false),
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
fn a_new_an_empty_or_an_earlier_file_is_written_in_place() {
    let directory = tempfile::tempdir().unwrap();
    let script = "race --export-csv real >/dev/null && chmod 640 real && ln real hard && ln -s real link &&
        race --kind mixed --export-csv link >/dev/null && test -L link && ls -l real | cut -c1-10 && cat hard";
    for start in ["", ": >real;"] {
        let run = shell(directory.path(), &format!("rm -f real hard link; {start} {script}"));
        let csv = run.out.strip_prefix("-rw-r-----\n").expect(&run.err);
        assert_eq!(kinds(csv), ["unique", "unique", "mixed", "mixed"]);
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 3);
    }
}

#[test]
#[cfg(unix)]
fn any_other_file_is_refused_before_the_race_and_left_as_it_is() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("fast");
    let solver = fs::read(faulty()).unwrap();
    for bytes in [&solver[..], b"#!/bin/sh\n", b"\n", b"\"\"", b"command,kind,price\nls,list,1\n"] {
        fs::write(&path, bytes).unwrap();
        for export in ["./fast", "fast 3<fast", "/dev/stdin <fast"] {
            let run = shell(directory.path(), &format!("race --export-csv {export}"));
            assert_eq!((run.status, run.out.as_str()), (2, ""));
            assert!(run.err.contains("is not the CSV of a race"), "{run:?}");
            assert!(fs::read(&path).unwrap() == bytes);
        }
    }
}

/// The limit on a file's size stands for the disk. It is in blocks of 512 bytes, and some kinds fit.
#[test]
#[cfg(target_os = "linux")]
fn a_write_that_fails_leaves_only_whole_records() {
    let directory = tempfile::tempdir().unwrap();
    let race = r#""$0" race --timeout 600 --count 1 --export-csv times.csv "$SOLVER""#;
    let run = shell(directory.path(), &format!("ulimit -f 3; {race}"));
    assert!(run.status == 2 && run.err.contains("cannot write times.csv: "), "{run:?}");
    let records = kinds(&fs::read_to_string(directory.path().join("times.csv")).unwrap()).len();
    assert!((2..12).contains(&records) && records % 2 == 0, "{records}");
}

/// The limit lets the solver's files be written, but not the first records.
#[test]
#[cfg(target_os = "linux")]
fn an_earlier_csv_stays_whole_if_the_first_write_fails() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("times.csv");
    for earlier in [EARLIER.into(), EARLIER.repeat(100)] {
        fs::write(&path, &earlier).unwrap();
        let run = shell(directory.path(), "ulimit -f 1; race --export-csv times.csv");
        assert!(run.status == 2 && run.err.contains("cannot write times.csv: "), "{run:?}");
        assert!(fs::read_to_string(&path).unwrap() == earlier);
    }
}

#[test]
#[ignore = "needs strace"]
#[cfg(target_os = "linux")]
fn an_earlier_csv_stays_whole_if_only_the_sync_fails() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("times.csv");
    fs::write(&path, EARLIER).unwrap();
    let strace = "strace -o /dev/null -e inject=fdatasync:error=EDQUOT";
    let race = r#""$0" race --timeout 600 --count 1 --export-csv times.csv "$SOLVER""#;
    let run = shell(directory.path(), &format!("{strace} {race}"));
    assert!(run.status == 2 && run.err.contains("cannot write times.csv: "), "{run:?}");
    assert_eq!(fs::read_to_string(&path).unwrap(), EARLIER);
}

#[test]
fn an_earlier_csv_gives_way_only_once_a_kind_is_timed() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("times.csv");
    let race = |kinds: &str| {
        let mut race =
            command(&format!("race {kinds} --count 50 --export-csv times.csv"), &["usual"]);
        let run = Run::from(race.current_dir(&directory).output().unwrap());
        assert_eq!(run.status, 1);
        (run.err, fs::read_to_string(&path).unwrap())
    };

    let (message, csv) = race("--kind conflicting");
    assert!(message.is_empty() && kinds(&csv) == ["conflicting"; 2], "{message}{csv}");

    fs::write(&path, EARLIER).unwrap();
    let kept = "eight-circles: nothing was timed, so times.csv still holds the earlier race\n";
    assert_eq!(race("--kind conflicting --kind mixed"), (kept.into(), EARLIER.into()));

    let (message, csv) = race("--kind mixed --kind unique");
    assert_eq!(message, "");
    assert_eq!(kinds(&csv), ["mixed", "mixed", "unique", "unique"]);
}

/// The solver sleeps for each case, so that its runs stay small on any machine.
#[test]
fn with_no_count_the_ratios_are_those_of_one_case() {
    let mut race = command("race --kind unique --export-csv -", &["slow=1"]);
    let run = Run::from(race.output().unwrap());
    assert!(run.err.contains("  ratios: one case\n"), "{run:?}");
    assert!(records(&run.out).iter().all(|record| record[20] == "one case"), "{run:?}");
}

#[test]
fn name_and_kind_are_a_key_whatever_is_raced() {
    let [ours, solver] = [crate::PROGRAM, faulty()];
    let mut race =
        command("race --kind unique --count 1 --export-csv -", &["--vs", solver, "--vs", ours]);
    let records = records(&Run::from(race.output().unwrap()).out);
    assert_eq!(BTreeSet::from_iter(records.iter().map(|record| &record[13])).len(), 4);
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
fn a_race_that_is_cut_short_in_its_first_kind_leaves_files_as_they_were() {
    let directory = tempfile::tempdir().unwrap();
    let [old, new, log] = ["old.csv", "new.csv", "log"].map(|name| directory.path().join(name));
    fs::write(&old, EARLIER).unwrap();
    for name in ["old.csv", "new.csv"] {
        // The chatter fills a pipe, so the solver logs only once `race` has finished starting it.
        let faults = ["chatter", "log=log", "hang"];
        let mut race = command(&format!("race --export-csv {name}"), &faults);
        let race = Process::start(race.current_dir(&directory));
        wait_until(|| log.exists());
        drop(race);
        fs::remove_file(&log).unwrap();
    }
    assert_eq!((fs::read_to_string(old).unwrap().as_str(), new.exists()), (EARLIER, false));
}
