//! Tables. In the inputs, `A..H` is the eight names and `@` is a case, both separated by commas.

mod written;

use std::io::{BufRead, BufReader, Write};

use crate::streams::{spawn, without_hanging};
use crate::*;

fn spelled(input: &str) -> String {
    input.replace("A..H", "A,B,C,D,E,F,G,H").replace('@', "7,3,1,4,5,8,0,0")
}

fn answers(cases: usize) -> String {
    (1..=cases).map(|number| format!("Case {number}: 7 3 1 4 5 8 6 2\n")).collect()
}

fn assert_two_cases(inputs: &[&str]) {
    for input in inputs {
        let run = answer(spelled(input));
        assert_eq!((run.status, run.out), (0, answers(2)), "{input:?} {}", run.err);
    }
}

#[test]
fn the_first_rule_that_fits_finds_the_circles() {
    assert_two_cases(&[
        "puzzle,A..H,s1,s2,s3,s4,s5,s6,s7,s8\n10000000,@,1,1,1,1,1,1,1,1\n,@",
        "puzzle,p1,p2,p3,p4,p5,p6,p7,p8\n10000000,@\n,@",
        "puzzle,t,u,v,w,x,y,z\n73145800,1,1,1,1,1,1,1\n731458__",
        ",top,left,upper,right,west,lower,east,bottom\neasy,@\n2,@",
        ",0,1,2,3,4,5,6,7,note\n0,@,5\n1,@,",
        "# id,A..H,score\n1,@,5\n2,@,5",
        "Puzzle, week 1\n,V1,V2,V3,V4,V5,V6,V7,V8\n1,@\n2,@",
    ]);
}

#[test]
fn the_title_goes_on_to_the_first_row() {
    assert_two_cases(&[
        "A..H,score\n# @,1\n@,5\n@,5",
        "id,A..H\nno.,top,left,upper,right,west,lower,east,bottom\n1,@\n2,@",
        // pandas gives the name of its index a row, under columns of several levels.
        ",A..H\nid,,,,,,,,\n1,@\n2,@",
        "id,A..H\n\n,,,,,,,,\n1,@\n \n\"\",,\n2,@\n,",
    ]);
}

#[test]
fn what_stands_under_a_header_need_not_be_a_table() {
    assert_two_cases(&[
        "A..H,note\n2\n@\n@",
        "A..H,note\n2,,,,,,,,\n@,\n@,",
        "id,A..H\n2,,,,,,,,\n,@\n,@",
        "puzzle,answer\n2,\n73145800,\n73145800,",
        "A..H,note\n2,@,@",
        "A..H\n@\n73145800",
        "A..H\n,,@\n,,@",
        "A..H\n73145800,,,,,,,\n73145800,,,,,,,",
        "A..H\n1,@,,\n2,@,,",
        "id,A..H\n@\n@",
        "Case no.,A..H\n1 7 3 1 4 5 8 0 0\n2 7 3 1 4 5 8 0 0",
        "Puzzle, easy\n@\n@",
        "Circles: A..H\n@\n@",
    ]);
}

#[test]
fn under_too_many_names_a_1_is_the_count_only_before_the_only_case() {
    for header in ["n,top,left,upper,right,west,lower,east,bottom", "V1,V2,V3,V4,V5,V6,V7,V8,V9"] {
        for end in ["", "\r\n", "\n,,,\n\n"] {
            let run = answer(spelled(&format!("{header}\n1,@{end}")));
            assert_eq!((run.status, &run.out), (0, &answers(1)), "{run:?}");
            assert!(run.err.contains(":2: warning: read the first value as the count"), "{run:?}");
        }
        for rows in ["2,@", "1,@\n\n2,@"] {
            let run = answer(spelled(&format!("{header}\n{rows}")));
            assert_eq!((run.status, run.out.as_str()), (1, ""), "{run:?}");
            assert!(run.err.contains("expected one column for each of A to H"), "{run:?}");
        }
    }
}

#[test]
fn rows_may_lack_blank_cells_or_be_typed_in_by_hand() {
    assert_two_cases(&[
        "A..H,note\n@\n@,7 3 1 4 5 8 6 2",
        "A..H,note\n@,\n7 3 1 4 5 8 0 0",
        "id,A..H\n1,@\n2 7 3 1 4 5 8 0 0",
        "id,A..H\n1,@,\n2,@,,",
        "top,left,upper,right,west,lower,east,bottom,note\n@,\n@",
        "A..H,A..H\n@,,,,,,,,\n@",
    ]);
}

#[test]
fn each_refusal_names_its_line_and_its_column() {
    for (input, cases, line, cause) in [
        ("id,A..H\n1,@\n2,,,,,,,,", 1, 3, "column 2, \"A\": found a blank cell"),
        ("id,A..H\n1,@\n@", 1, 3, "column 9, \"H\": found a blank cell"),
        ("id,A..H\n1,7,3,1,4,5,8,0,", 0, 2, "column 9, \"H\": found a blank cell"),
        ("id,A..H\n0,,,,,,,,\n1,@", 0, 2, "column 2, \"A\": found a blank cell"),
        ("id,n,A..H\n1,2,7,3,1,4,5,8,0", 0, 2, "column 10, \"H\": found a blank cell"),
        ("A..H\n\"1\",7,3,1,4,5,8,0,", 0, 2, "column 9, \"H\": found a blank cell"),
        ("id,A..H\neasy,NA,NA,NA,NA,NA,NA,NA,NA\n2,@", 0, 2, "column 2, \"A\": found \"NA\""),
        ("id,A..H\n1,7,3,9,4,5,8,0,0", 0, 2, "column 4, \"C\": found \"9\", expected one value"),
        ("A;B;C;D;E;F;G;H\n7,5;3;1;4;5;8;0;0", 0, 2, "column 1, \"A\": found \"7,5\""),
        ("id,A..H\n1,7 3,1,4,5,8,0,0,0", 0, 2, "column 2, \"A\": found \"7 3\""),
        ("id,puzzle\n1,73145800\n2,7314580", 1, 3, "column 2, \"puzzle\": found 7 characters"),
        ("id,puzzle\neasy,O5000000", 0, 2, "column 2, \"puzzle\": found the character 'O'"),
        ("puzzle,note\n0,\n73145800,", 0, 2, "column 1, \"puzzle\": found 1 value"),
        ("A..H,\n@,\n@,6", 1, 3, "column 9: found a value to the right of the last name"),
        ("id,A..H\n1,@\n,@,5", 1, 3, "column 10: found a value to the right"),
        ("A..H,score\n\"1\",@,", 0, 2, "cannot tell whether the first is a row name"),
        ("A..H,A\n@,1", 0, 1, "found circle A named twice"),
        ("puzzle,Puzzle\n73145800,73145800", 0, 1, "found the puzzle named twice"),
        (
            "x0,x1,x2,x3,x4,x5,x6,x7,x8\n1,@\n2,@",
            0,
            1,
            "more than eight columns that are named like",
        ),
        ("A..H,A..H\n@\n@,@", 1, 3, "column 9, \"A\": found a ninth filled column"),
        ("H,G,F,E,D,C,B,A,note\n7 3 1 4 5 8 0 0", 0, 1, "the order H G F E D C B A"),
        ("A..H,note\n@,\"hard", 0, 2, "column 9, \"note\": found a quote that is never closed"),
        ("note,A..H\n\"hard,@\neasy,@", 0, 2, "column 1, \"note\": found a quote that is never"),
        ("A..H,note\n@,\n@,\"hard\n@,\"easy\"\n@,", 1, 3, "a quote that takes in the lines after"),
        ("A..H,note\r@,\"1\r2\r\n3\n\"\r\n\r@,\n9,@", 2, 8, "column 1, \"A\": found \"9\""),
    ] {
        let run = answer(spelled(input));
        assert_eq!((run.status, &run.out), (1, &answers(cases)), "{input:?}");
        assert!(run.err.starts_with(&format!("eight-circles: <stdin>:{line}: ")), "{run:?}");
        assert!(run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_header_alone_is_no_input() {
    for input in ["id,A..H", "id,A..H\n\n,,,,,,,,"] {
        let run = answer(spelled(input));
        assert!(run.status == 1 && run.err.contains("found no values"), "{run:?}");
    }
}

#[test]
fn other_columns_may_hold_bytes_that_are_not_text() {
    let run = answer([spelled("A..H,note\n@,").as_bytes(), b"\xd1\xf9\0\n"].concat());
    assert_eq!((run.status, run.out), (0, answers(1)));
}

#[test]
fn the_warning_is_short_and_escaped() {
    let names: String = (0..50).map(|n| format!(",\x07{n} {}", "long".repeat(15))).collect();
    let run = answer(spelled(&format!("A..H{names}\n@")));
    assert_eq!((run.status, run.out), (0, answers(1)));
    assert!(run.err.contains(r#"column "\u{7}0 long"#) && run.err.ends_with(", and 45 more\n"));
    assert!(run.err.len() < 500, "{}", run.err);
}

#[test]
fn each_row_is_answered_when_it_ends() {
    for end in ["\n", "\r"] {
        without_hanging(move || {
            let mut child = spawn(PROGRAM, &[]);
            let mut input = child.stdin.take().unwrap();
            let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
            let pieces = ["level,A..H,note\neasy,@,\nhard,@,\"one\n", "two\"\n"];
            for (number, piece) in (1..).zip(pieces) {
                input.write_all(spelled(piece).replace('\n', end).as_bytes()).unwrap();
                let line = lines.next().unwrap().unwrap();
                assert_eq!(line, format!("Case {number}: 7 3 1 4 5 8 6 2"));
            }
            drop(input);
            assert!(child.wait().unwrap().success());
        });
    }
}

#[test]
fn a_row_has_1_mib_at_most() {
    for filler in ["x", ","] {
        let row = |len: usize| spelled("@,") + &filler.repeat(len - 16);
        let run =
            answer(spelled(&format!("A..H,note\n{}\r\n{}", row(1 << 20), row((1 << 20) + 1))));
        assert_eq!((run.status, run.out), (1, answers(1)));
        assert!(run.err.contains(":3: ") && run.err.contains("more than 1 MiB"), "{}", run.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_of_100_mb_needs_under_16_mib() {
    const ROWS: usize = 100;
    let long_row = spelled("@,") + &"x".repeat(1_000_000) + "\n";
    for (third_line, status, cases) in [("@,\n", 0, ROWS + 2), ("@,\"open\n", 1, 1)] {
        let input = spelled(&format!("A..H,note\n@,\n{third_line}")) + &long_row.repeat(ROWS);
        let mut command = Command::new("sh");
        command.args(["-c", "ulimit -d 16384 && exec \"$0\"", PROGRAM]).write_stdin(input);
        let run = Run::from(command.output().unwrap());
        assert_eq!((run.status, run.out), (status, answers(cases)), "{}", run.err);
    }
}
