//! The tests that need a C compiler are ignored by default. `.ci/run` runs them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use eight_circles::Puzzle;
use tempfile::{TempDir, tempdir};

use crate::streams::with_input_open;
use crate::{Run, answer, generated, pipe, printed, search, spaced};

pub const STRICT: &str = "-O2 -Wall -Wextra -Werror -pedantic-errors";

#[test]
fn the_committed_submission_is_up_to_date() {
    assert!(
        printed("export c") == include_str!("../../examples/submission.c"),
        "run: cargo run -- export c > examples/submission.c"
    );
}

#[test]
fn exports_are_ascii_fit_the_judge_and_name_their_version() {
    for name in ["c", "rust", "c-header"] {
        let source = printed(&format!("export {name}"));
        assert!(source.is_ascii() && !source.contains('@') && source.len() <= 65_536, "{name}");
        let version = concat!("eight-circles ", env!("CARGO_PKG_VERSION"));
        assert!(source.lines().next().unwrap().contains(version), "{name}");
    }
}

#[test]
fn the_rust_export_builds_under_a_template() {
    let directory = under("template.rs", include_str!("templates/contest.rs"), "rust");
    for edition in [2015, 2024] {
        answers_the_sample(&compile(&directory, &format!("rustc --edition {edition} template.rs")));
    }
}

#[test]
#[ignore = "needs the compilers that .ci/install adds"]
fn the_c_export_builds_under_a_template_and_has_no_name_of_a_library() {
    let template = include_str!("templates/contest.h");
    let directory = under("template.c", template, "c");
    let newest = format!("{} -x c++ -std=c++23", installed("clang/bin/clang++"));
    for compiler in ["gcc -std=gnu89", "gcc -std=gnu2x", &newest] {
        answers_the_sample(&compile(&directory, &format!("{compiler} -Werror template.c")));
    }
    for year in [98, 11, 14, 17, 20, 23] {
        answers_the_sample(&compile(&directory, &format!("g++ -std=c++{year} -Werror template.c")));
    }

    // A function may overload one of the same name and still build. A variable cannot.
    fs::write(directory.path().join("main.c"), printed("export c")).unwrap();
    let object = compile(&directory, "gcc -c main.c");
    let symbols =
        Run::from(Command::new("nm").args(["-j", "--defined-only"]).arg(object).output().unwrap())
            .out;
    let names =
        Vec::from_iter(symbols.lines().filter(|name| !name.contains('.') && *name != "main"));
    assert!(names.len() > 10, "{symbols}");
    let variables =
        String::from_iter(names.iter().map(|name| format!("int {name} = sizeof {name};\n")));
    fs::write(directory.path().join("names.c"), format!("{template}{variables}")).unwrap();
    for compiler in ["g++ -std=c++98", &newest] {
        compile(&directory, &format!("{compiler} -c names.c"));
    }
}

#[test]
fn the_rust_export_answers_in_every_edition() {
    let directory = export("rust", "main.rs");
    for edition in [2015, 2018, 2021, 2024] {
        let command = format!("rustc -O -Dwarnings -Funsafe-code --edition {edition} main.rs");
        check_submission(&compile(&directory, &command));
    }
}

#[test]
#[ignore = "needs Rust 1.41, which .ci/install puts under $TOOLCHAINS"]
fn the_rust_export_answers_on_an_old_judge() {
    let rustc = installed("judge/bin/rustc");
    let directory = export("rust", "main.rs");
    for edition in [2015, 2018] {
        let command = format!("{rustc} -O -Dwarnings --edition {edition} main.rs");
        check_submission(&compile(&directory, &command));
    }
}

#[test]
#[ignore = "needs the compilers that .ci/install adds"]
fn the_c_export_answers_with_every_compiler() {
    let directory = export("c", "main.c");
    for language in ["-x c -std=c89", "-x c++ -std=c++98"] {
        compile(&directory, &format!("i686-w64-mingw32-gcc {STRICT} {language} main.c"));
        for compiler in ["gcc", "clang"] {
            check_submission(&compile(
                &directory,
                &format!("{compiler} {STRICT} {language} main.c"),
            ));
        }
    }
    let newest = installed("gcc/bin/g++");
    check_submission(&compile(&directory, &format!("{newest} {STRICT} -x c++ -std=c++26 main.c")));
    let sanitized = "gcc -O1 -fsanitize=address,undefined -fno-sanitize-recover=all main.c";
    check_submission(&compile(&directory, sanitized));
}

#[test]
#[ignore = "needs gcc and clang"]
fn the_header_agrees_with_the_library_on_every_puzzle() {
    let directory = export("c-header", "eight_circles.h");
    fs::write(directory.path().join("judge.c"), include_str!("header/judge.c")).unwrap();
    fs::write(directory.path().join("unit.c"), include_str!("header/in_place.c")).unwrap();
    for language in ["-x c -std=c99", "-x c++ -std=c++98", "-x c++ -std=c++17"] {
        let flags = format!("{STRICT} -Wconversion {language}");
        for compiler in ["gcc", "clang"] {
            let judge = compile(&directory, &format!("{compiler} {flags} judge.c unit.c"));
            let mut expected = String::new();
            for values in (0..9u32.pow(8)).map(search::numbered) {
                let answer = Puzzle::new(values).unwrap().solve();
                if answer != eight_circles::Answer::NoAnswer {
                    expected += &format!("{}: {answer}\n", spaced(values));
                }
            }
            assert_eq!(pipe(judge, ""), Run { status: 0, out: expected, err: String::new() });
        }
    }
}

#[test]
#[ignore = "needs gcc and clang"]
fn the_header_helps_a_player_as_a_search_does_on_every_puzzle() {
    let mut expected = Vec::new();
    for values in (0..9u32.pow(8)).map(search::numbered) {
        let solutions = search::solutions(values);
        expected.extend([search::player::culprits(values), search::player::conflicts(values)]);
        expected.push(solutions.len().min(2) as u8);
        expected.extend(search::player::hint(&solutions).into_iter().flatten());
    }
    let directory = export("c-header", "eight_circles.h");
    fs::write(directory.path().join("player.c"), include_str!("header/player.c")).unwrap();
    for compiler in ["gcc -x c -std=c99", "clang -x c++ -std=c++17"] {
        let program = compile(&directory, &format!("{compiler} {STRICT} player.c"));
        let output = Command::new(program).output().unwrap();
        assert!(output.status.success() && output.stdout == expected, "{compiler}");
    }
}

/// A warning in the header stops the build of any user who has turned it on, with `-Werror`.
#[test]
#[ignore = "needs the compilers that .ci/install adds"]
fn the_header_passes_the_strictest_warnings() {
    const GCC: &str = "-Wconversion -Wsign-conversion -Wshadow -Wcast-qual -Wcast-align -Wundef \
        -Wlogical-op -Wredundant-decls -Wstrict-overflow=5 -Wlong-long -Wpadded -Winline";
    const GCC_C: &str = "-Wdeclaration-after-statement -Wstrict-prototypes -Wc++-compat";
    const GCC_CPP: &str = "-Wold-style-cast -Wuseless-cast -Wsign-promo -Weffc++";

    // For this target, clang defines the macros of Visual C++, and not those of gcc.
    const WINDOWS: &str = "--target=x86_64-pc-windows-msvc -Wall -Wundef";

    let directory = export("c-header", "eight_circles.h");
    fs::write(directory.path().join("unit.c"), include_str!("header/in_place.c")).unwrap();
    fs::write(directory.path().join("unused.c"), "#include \"eight_circles.h\"\n").unwrap();
    for (language, warnings) in [
        ("c -std=c89", GCC_C),
        ("c -std=c99", GCC_C),
        ("c++ -std=c++98", GCC_CPP),
        ("c++ -std=c++17", GCC_CPP),
    ] {
        for source in ["unit.c", "unused.c"] {
            let unit = format!("{STRICT} -ffreestanding -x {language} -c {source}");
            for gcc in ["gcc", "arm-none-eabi-gcc -mcpu=cortex-m0", "avr-gcc -mmcu=atmega328p"] {
                compile(&directory, &format!("{gcc} {GCC} {warnings} {unit}"));
            }
            for clang in ["clang", &installed("clang/bin/clang")] {
                compile(&directory, &format!("{clang} -Weverything {unit}"));
                compile(&directory, &format!("{clang} {WINDOWS} {unit}"));
            }
        }
    }
}

/// The path of a program that `.ci/install` adds.
fn installed(program: &str) -> String {
    format!("{}/{program}", env::var("TOOLCHAINS").unwrap())
}

pub fn export(name: &str, file: &str) -> TempDir {
    under(file, "", name)
}

/// An export with a template above it.
fn under(file: &str, template: &str, name: &str) -> TempDir {
    let directory = tempdir().unwrap();
    let source = format!("{template}{}", printed(&format!("export {name}")));
    fs::write(directory.path().join(file), source).unwrap();
    directory
}

fn answers_the_sample(program: &Path) {
    let run = pipe(program, include_str!("../../examples/sample.in"));
    assert_eq!((run.status, run.out.as_str()), (0, include_str!("../fixtures/sample.out")));
}

pub fn compile(directory: &TempDir, command: &str) -> PathBuf {
    let program = directory.path().join("program").with_extension(env::consts::EXE_EXTENSION);
    let (compiler, args) = command.split_once(' ').unwrap();
    let mut compiler = Command::new(compiler);
    compiler.current_dir(directory).args(args.split(' ')).arg("-o").arg(&program);
    let run = Run::from(compiler.output().expect(command));
    assert_eq!((run.status, run.err.as_str()), (0, ""), "{command}");
    program
}

fn check_submission(program: &Path) {
    let check = |input: &[u8], answers: &[String]| {
        let out = (1..).zip(answers).map(|(n, answer)| format!("Case {n}: {answer}\n")).collect();
        let start = input[..input.len().min(60)].escape_ascii();
        assert!(pipe(program, input) == Run { status: 0, out, err: String::new() }, "{start}");
    };

    let sets = ["--all --kind unique", "--all --kind ambiguous", "--count 400000"];
    let puzzles = sets.into_iter().flat_map(generated).map(|values| Puzzle::new(values).unwrap());
    let (lines, answers): (String, Vec<_>) =
        puzzles.map(|puzzle| (format!("{puzzle}\n"), puzzle.solve().to_string())).unzip();
    check(format!("{}\n{lines}", answers.len()).as_bytes(), &answers);

    for number in 1..=20 {
        let [input, out] = ["in", "out"]
            .map(|end| fs::read_to_string(format!("examples/judge/{number:02}.{end}")).unwrap());
        assert_eq!(pipe(program, input), Run { status: 0, out, err: String::new() });
    }

    let zeros = "0".repeat(100_000);
    let gap = " ".repeat(100_000);
    let whole = |input: &str| input.replace('@', "7 0 0 0 0 0 0 0").into_bytes();
    // `@` stands for a whole case.
    for (input, answers) in [
        ("0\n \r\n\x1a", &[][..]),
        ("0", &[]),
        ("\u{feff}\n2\0\r\n\r\n\t@\x0b\x0c@\x1a", &["Not unique"; 2]),
        ("4\r\n@\r\n@\r@\r\r@\r\n", &["Not unique"; 4]),
        ("1\n7\n0\n0\n0\n0\n0\n0\n0\n", &["Not unique"]),
        ("2\n  7\n0 0 0\n0 0 0\n  0 @\n", &["Not unique"; 2]),
        ("3 @\n@\n@\n", &["Not unique"; 3]),
        ("1\n@\n@ 5\n", &["Not unique"]),
        ("2 @ @ \n@", &["Not unique"; 2]),
        ("1\n7 0 0\n0 0\n0 0 0 \nSample Output", &["Not unique"]),
        ("2\n7 9 0 0 0 0 0 0\n23 0 0 0 0 0 0 0", &["No answer"; 2]),
        ("2\n4294967303 0 0 0 0 0 0 0\n18446744073709551623 0 0 0 0 0 0 0", &["No answer"; 2]),
        (&format!("2{gap}{zeros}@ {zeros}@"), &["Not unique"; 2]),
    ] {
        check(&whole(input), &Vec::from_iter(answers.iter().map(|answer| answer.to_string())));
    }

    let refuses = |run: Run, input: &[u8]| {
        let found = (run.status, run.err.lines().count());
        assert_eq!(found, (1, 1), "{} {run:?}", input.escape_ascii());
    };
    for input in [
        "",
        "Sample Input 1\n1\n@",
        "1\n7.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0",
        "3\n7.0.0.0.0.0.0.0\n@\n@\n",
        "1\n-@",
        "1\n@.5",
        "1\x002\0\n\0@",
        "@\n@\n@\n@\n@\n@\n@\n@\n@",
        "0 5 0 0 0 0 0 0\n",
        "0 . . . . . . .\n",
        "1 @ @\n",
        "1 @ 0",
        "3 7\n0\n0\n0\n0\n0\n0\n0 @ @\n",
        "2\n@\n7 0 0",
        "4294967297\n@\n",
        "输入样例1\n3\n@\n@\n@\n",
        "2\n７ 0 0 0 0 0 0 0\n@\n@\n",
        "1\n7\u{a0}0 0 0 0 0 0 0 0\n",
        "\u{ffff}1\n@\n",
        "\u{feff}\u{feff}1\n@\n",
        "00000000\n73145800\n",
        "0\n@\n",
        "1\n7,0,0,0,0,0,0,0\n",
        "2\n7,0;3,0;1,0;4,0;5,0;8,0;0,0;0,0\n@\n",
        "3\n1 @\n2 @\n3 @\n",
        "3\n@ 5\n@ 5\n@ 5\n",
        "3\n@\n@ 7\n0 0 0 0 0 0 0\n@\n",
        "1\n@ 5\n",
        "1\n@ @\n",
        "1\n@ x\n",
    ] {
        refuses(pipe(program, whole(input)), input.as_bytes());
    }

    // As in the program, the lines before a fault are answered, and no other.
    for (lines, end) in
        [(0, "\n"), (1, "\r"), (9, "\n"), (9, " \r\n"), (3000, "\n"), (10_000, "\r\n")]
    {
        for (cases, last) in
            [(1, "7 0 0"), (1, ""), (1, "@ 5"), (1, "7 x"), (2, "@ 5\n@"), (3, "@ @ 7")]
        {
            let good = format!("@{end}").repeat(lines);
            let input = whole(&format!("{}{end}{good}{last}", lines + cases));
            let [run, expected] = [pipe(program, &input), answer(&input)];
            assert_eq!((run.status, run.out.lines().count()), (1, lines), "{last:?}");
            assert!(run.out == expected.out, "{last:?}");
        }
    }

    // Every byte at every place in a line that the fast path sees.
    let mut lines = Vec::new();
    for (at, byte) in (0..16).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let mut line = *b"7 3 1 4 5 8 0 0\n";
        line[at] = byte;
        if byte <= b' ' || byte.is_ascii_digit() {
            lines.extend(line);
            // Make up a whole case, so that the next line starts one.
            lines.extend(b" 0".repeat(numbers(&line).len().wrapping_neg() % 8));
            lines.push(b'\n');
        } else if at < 2 || at == 15 || b"!,/:-\x80\xff".contains(&byte) {
            let input = [b"3\n", &line[..], &whole("@\n@\n@\n")].concat();
            refuses(pipe(program, &input), &input);
        }
    }
    let answer = |case: &[u8]| match Puzzle::new(case.try_into().unwrap()) {
        Ok(puzzle) => puzzle.solve().to_string(),
        Err(_) => "No answer".into(),
    };
    let answers: Vec<_> = numbers(&lines).chunks(8).map(answer).collect();
    check(&[format!("{}\n", answers.len()).as_bytes(), &lines].concat(), &answers);

    for (count, end) in [(1, "\n"), (3, "\n"), (3, "\r"), (2000, "\r\n")] {
        let input = format!("{count}{end}{}", format!("7 0 0 0 0 0 0 0{end}").repeat(count));
        assert_eq!(with_input_open(program, &input).out.lines().count(), count);
    }

    #[cfg(target_os = "linux")]
    {
        for missing in [1, 5] {
            let keys = format!("{}\n7 0 0 0 0 0 0 0\n\x04", 1 + missing);
            refuses(crate::terminal::typed(program, &keys), keys.as_bytes());
        }
        let directory = fs::File::open("examples").unwrap();
        refuses(Command::new(program).stdin(directory).output().unwrap().into(), b"a directory");
        let sample = fs::File::open("examples/sample.in").unwrap();
        let full = fs::File::create("/dev/full").unwrap();
        let output = Command::new(program).stdin(sample).stdout(full).output();
        refuses(output.unwrap().into(), b"a full disk");
    }
}

/// Each run of digits, capped at 9.
fn numbers(text: &[u8]) -> Vec<u8> {
    let runs = text.split(|byte| !byte.is_ascii_digit()).filter(|run| !run.is_empty());
    runs.map(|run| run.iter().fold(0, |number, digit| (number * 10 + (digit - b'0')).min(9)))
        .collect()
}
