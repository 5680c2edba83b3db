//! A solver for `check` and `race` to judge. Each argument selects a fault; with none it is right.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, fs, hint, mem, thread};

const LINKS: &str = "AB AC AD BC BE BF CD CE CF CG DF DG EF EH FG FH GH";

type Board = [u8; 8];

/// For each pair of circles, how far apart their digits must be.
type Gaps = [[u8; 8]; 8];

/// The value of `name=value`, or "" for a bare `name`.
fn fault(name: &str) -> Option<String> {
    let value = |arg: String| match arg.split_once('=').unwrap_or((&arg, "")) {
        (key, value) if key == name => Some(value.to_owned()),
        _ => None,
    };
    env::args().skip(1).find_map(value)
}

fn has(name: &str) -> bool {
    fault(name).is_some()
}

fn number(name: &str) -> Option<usize> {
    fault(name).map(|digits| digits.parse().unwrap())
}

fn puzzle(name: &str) -> Option<Board> {
    fault(name).map(|digits| board(&digits))
}

fn board(text: &str) -> Board {
    let digits = text.replace(' ', "").into_bytes();
    std::array::from_fn(|circle| digits[circle] - b'0')
}

fn gaps(forgotten_link: Option<String>, allowed_repeat: Option<String>) -> Gaps {
    let mut gaps = [[1; 8]; 8];
    let mut set = |pair: &str, gap| {
        let [a, b] = [0, 1].map(|end| usize::from(pair.as_bytes()[end] - b'A'));
        gaps[a][b] = gap;
        gaps[b][a] = gap;
    };
    for link in LINKS.split(' ') {
        set(link, 2);
    }
    if let Some(link) = forgotten_link {
        set(&link, 1);
    }
    if let Some(pair) = allowed_repeat {
        set(&pair, 0);
    }
    gaps
}

fn fits(board: &Board, circle: usize, gaps: &Gaps) -> bool {
    let is_apart = |other: usize| board[other].abs_diff(board[circle]) >= gaps[circle][other];
    board[circle] == 0
        || (0..8).all(|other| other == circle || board[other] == 0 || is_apart(other))
}

fn search(mut board: Board, gaps: &Gaps, found: &mut Vec<Board>) {
    let Some(empty) = board.iter().position(|&value| value == 0) else {
        found.push(board);
        return;
    };
    for digit in 1..=8 {
        board[empty] = digit;
        if found.len() < 2 && fits(&board, empty, gaps) {
            search(board, gaps, found);
        }
    }
}

/// Up to two solutions of each board, by the rules that the faults leave.
fn solve_all(boards: &[Board]) -> Vec<Vec<Board>> {
    let on_givens = gaps(fault("givens"), fault("repeat"));
    let on_full = gaps(fault("full").or(fault("givens")), fault("repeat"));
    let in_search = gaps(fault("search"), None);
    let [trusts_givens, drops_givens] = ["usual", "drops-givens"].map(has);
    let is_too_strict = has("too-strict");
    let solve = |board: &Board| {
        let gaps = if board.contains(&0) { &on_givens } else { &on_full };
        let mut found = Vec::new();
        if drops_givens {
            search([0; 8], &in_search, &mut found);
            found.truncate(1);
        } else if trusts_givens || (0..8).all(|circle| fits(board, circle, gaps)) {
            search(*board, &in_search, &mut found);
        }
        // C and F are linked, and hold 1 and 8.
        found.retain(|solution| !is_too_strict || solution[2].abs_diff(solution[5]) != 7);
        found
    };
    boards.iter().map(solve).collect()
}

/// Marks the start of a run with `+`, and with `-` that it has done all that it was going to.
fn tally(mark: &str) {
    if let Some(file) = fault("tally") {
        append(&file, mark).unwrap();
    }
}

fn hang() -> ! {
    tally("-");
    loop {
        thread::sleep(Duration::from_secs(600));
    }
}

/// Starts a process that hangs, holding our outputs open, and adds its id to a file.
fn leave_child(file: &str) -> io::Result<()> {
    let mut command = Command::new(env::current_exe()?);
    #[cfg(unix)]
    if has("own-group") {
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    let child = command.arg("hang").stdin(Stdio::null()).spawn()?;
    append(file, &format!("{}\n{}\n", process::id(), child.id()))
}

fn append(file: &str, text: &str) -> io::Result<()> {
    fs::File::options().create(true).append(true).open(file)?.write_all(text.as_bytes())
}

/// How many runs have come here before, as counted in the file that this fault names. Only runs
/// of `from-count` cases or more count, and only those that have the puzzle `with`.
fn earlier_runs(name: &str, boards: &[Board]) -> Option<usize> {
    let file = fault(name)?;
    let lacks_puzzle = puzzle("with").is_some_and(|puzzle| !boards.contains(&puzzle));
    if lacks_puzzle || boards.len() < number("from-count").unwrap_or(0) {
        return None;
    }
    append(&file, ".").unwrap();
    Some(fs::read(file).unwrap().len() - 1)
}

#[cfg(unix)]
fn overwrite_input() -> io::Result<()> {
    let mut file = fs::File::from(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?);
    io::Seek::rewind(&mut file)?;
    file.write_all(b"spoilt\nspoilt\n")
}

/// Sends each of these signals, by their numbers, to the program that started this one.
#[cfg(unix)]
fn signal_parent(signals: &str) {
    unsafe extern "C" {
        // SAFETY: it takes two integers, whatever their values.
        safe fn kill(process: u32, signal: i32) -> i32;
    }
    for signal in signals.split(',') {
        assert_eq!(kill(std::os::unix::process::parent_id(), signal.parse().unwrap()), 0);
    }
}

/// The faults that come before any answer.
fn misbehave(boards: &[Board]) -> io::Result<()> {
    if let Some(text) = fault("say") {
        eprintln!("{text}");
    }
    let millis = number("start").unwrap_or(0) + number("slow").unwrap_or(0) * boards.len();
    thread::sleep(Duration::from_millis(millis as u64));
    if has("hang") || earlier_runs("hang-once", boards) == Some(0) {
        #[cfg(unix)]
        if let Some(signals) = fault("signals") {
            signal_parent(&signals);
        }
        hang();
    }
    if number("crash-at-count") == Some(boards.len()) {
        process::exit(1);
    }
    if let Some(text) = fault("flood") {
        tally("-");
        loop {
            io::stdout().write_all(text.repeat(1000).as_bytes())?;
        }
    }
    if let Some(kib) = number("memory") {
        hint::black_box(vec![1_u8; kib * 1024]);
    }
    if let Some(file) = fault("keep") {
        let _kept = hint::black_box(vec![1_u8; 42_000 * 1024]);
        append(&file, "")?;
        hang();
    }
    if let Some(kib) = number("reserve") {
        mem::forget(hint::black_box(Vec::<u8>::with_capacity(kib * 1024)));
        thread::sleep(Duration::from_millis(60));
    }
    if let Some(millis) = number("slow-on-empty") {
        let empty = boards.iter().filter(|board| **board == [0; 8]).count();
        thread::sleep(Duration::from_millis((millis * empty) as u64));
    }
    let has_all = |list: String| list.split(',').all(|puzzle| boards.contains(&board(puzzle)));
    if fault("crash-on-all").is_some_and(has_all) {
        process::exit(1);
    }
    Ok(())
}

/// Replaces each board with the first that has its key, as a memo in base 8 does.
fn remember(boards: &mut [Board]) {
    let mut memo = HashMap::new();
    for board in boards {
        let key = board.iter().fold(0, |key, &value| key * 8 + u32::from(value));
        *board = *memo.entry(key).or_insert(*board);
    }
}

/// As if the last value of each case were looked at but not read, so that the next case starts with it.
fn leave_last_value(boards: &mut [Board]) {
    let values = boards.concat();
    for (index, board) in boards.iter_mut().enumerate() {
        board.copy_from_slice(&values[7 * index..][..8]);
    }
}

/// The index of a case that gets a wrong answer for its place in the run.
fn unlucky_case(boards: &[Board]) -> Option<usize> {
    if earlier_runs("once", boards) == Some(0) {
        Some((boards.len() - 1) / 2)
    } else if let Some(runs) = earlier_runs("wanders", boards) {
        Some(runs % boards.len())
    } else if number("wrong-at-count") == Some(boards.len()) {
        Some(boards.len() - 1)
    } else if has("full-first") && !boards[0].contains(&0) {
        Some(0)
    } else {
        None
    }
}

fn has_repeat(board: &Board) -> bool {
    (1..=8).any(|digit| board.iter().filter(|&&value| value == digit).count() > 1)
}

fn print_answers(boards: &[Board], out: &mut impl Write) -> io::Result<()> {
    let unlucky = unlucky_case(boards);
    let [wrong, crash, abort, hang_on, after] =
        ["wrong", "crash", "abort", "hang-on", "after"].map(puzzle);
    let [keeps_flag, one_digit, only_unique, is_list] =
        ["flag", "one-digit", "only-unique", "list"].map(has);
    let label = fault("label").unwrap_or("Case".into());
    let before_digits = fault("before-digits").unwrap_or_default();
    let end = fault("end").unwrap_or("\n".into());
    let no_answer_end = fault("no-answer-end").unwrap_or(end.clone());
    let colon = fault("colon").unwrap_or(": ".into());
    let [counts_down, keeps_repeat] = ["count-down", "repeat-flag"].map(has);
    let mut has_seen_repeat = false;
    write!(out, "{}", fault("prompt").unwrap_or_default())?;

    let solutions = solve_all(boards);
    for index in 0..boards.len().min(number("most").unwrap_or(usize::MAX)) {
        let board = Some(boards[index]);
        if board == crash {
            eprintln!("the cause\n{}the last \x1b[2Jwords", "\tat depth\n".repeat(10_000));
            process::exit(3);
        } else if board == abort {
            process::abort();
        } else if board == hang_on {
            hang();
        }
        let is_wrong = board == wrong
            || Some(index) == unlucky
            || index > 0 && Some(boards[index - 1]) == after
            || only_unique && solutions[index].len() != 1;
        let has_stale_flag = keeps_flag && index > 0 && solutions[index - 1].len() > 1;
        has_seen_repeat |= keeps_repeat && has_repeat(&boards[index]);
        let answer = match solutions[index][..] {
            _ if is_wrong => "1 2 3 4 5 6 7 8".into(),
            _ if has_seen_repeat => "No answer".into(),
            [] => "No answer".into(),
            [digits] if is_list => format!("{digits:?}"),
            [digits] if !has_stale_flag => {
                before_digits.clone() + &digits.map(|digit| digit.to_string()).join(" ")
            }
            _ => "Not unique".into(),
        };
        let number = if one_digit { (index + 1) % 10 } else { index + 1 };
        let number = if counts_down { boards.len() - index } else { number };
        let end = if answer == "No answer" { &no_answer_end } else { &end };
        write!(out, "{label} {number}{colon}{answer}{end}")?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    tally("+");
    if has("chatter") {
        io::stderr().write_all(&[b'x'; 1 << 20])?;
    }
    if let Some(file) = fault("child") {
        leave_child(&file)?;
    }
    let input = match fault("freopen") {
        Some(file) => fs::read_to_string(file).unwrap_or_default(),
        None => io::read_to_string(io::stdin())?,
    };
    if let Some(file) = fault("log") {
        append(&file, &format!("{input}\n"))?;
    }
    #[cfg(unix)]
    if has("overwrite") {
        overwrite_input()?;
    }
    let mut boards: Vec<_> = input.lines().skip(1).map(board).collect();
    misbehave(&boards)?;
    if has("memo") {
        remember(&mut boards);
    }
    if has("leaves-last-value") {
        leave_last_value(&mut boards);
    }

    let mut out = BufWriter::new(io::stdout());
    print_answers(&boards, &mut out)?;
    if has("no-flush") {
        mem::forget(out);
        return Ok(());
    }
    out.flush()?;
    tally("-");
    process::exit(number("status").unwrap_or(0) as i32)
}
