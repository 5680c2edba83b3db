//! A solver for `check` and `race` to judge. Each argument selects a fault; with none it is right.

use std::io::{self, BufWriter, Write};
use std::process::{self, Command, Stdio};
use std::{env, fs, thread, time::Duration};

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

fn gaps(forgotten: Option<String>, repeat: Option<String>) -> Gaps {
    let mut gaps = [[1; 8]; 8];
    let links = LINKS.split(' ').filter(|&link| Some(link) != forgotten.as_deref());
    for (pair, gap) in links.map(|link| (link, 2)).chain(repeat.as_deref().map(|pair| (pair, 0))) {
        let [a, b] = [0, 1].map(|i| usize::from(pair.as_bytes()[i] - b'A'));
        (gaps[a][b], gaps[b][a]) = (gap, gap);
    }
    gaps
}

fn fits(board: &Board, circle: usize, gaps: &Gaps) -> bool {
    let is_apart = |other: usize| board[other].abs_diff(board[circle]) >= gaps[circle][other];
    board[circle] == 0
        || (0..8).all(|other| other == circle || board[other] == 0 || is_apart(other))
}

fn search(mut board: Board, gaps: &Gaps, found: &mut Vec<Board>) {
    let Some(empty) = board.iter().position(|&value| value == 0) else { return found.push(board) };
    for digit in 1..=8 {
        board[empty] = digit;
        if found.len() < 2 && fits(&board, empty, gaps) {
            search(board, gaps, found);
        }
    }
}

fn hang() -> ! {
    loop {
        thread::sleep(Duration::from_secs(600));
    }
}

/// Starts a process that hangs, holding our outputs open, and adds its id to a file.
fn leave_child(file: &str) -> io::Result<()> {
    let mut command = Command::new(env::current_exe()?);
    #[cfg(unix)]
    if fault("own-group").is_some() {
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    let ids =
        format!("{}\n{}\n", process::id(), command.arg("hang").stdin(Stdio::null()).spawn()?.id());
    append(file, &ids)
}

fn append(file: &str, text: &str) -> io::Result<()> {
    fs::File::options().create(true).append(true).open(file)?.write_all(text.as_bytes())
}

/// Whether this is the first run to ask with this file.
fn is_first_time(file: String) -> bool {
    fs::File::create_new(file).is_ok()
}

fn number(name: &str) -> Option<usize> {
    fault(name).map(|digits| digits.parse().unwrap())
}

fn sleep(millis: Option<usize>) {
    thread::sleep(Duration::from_millis(millis.unwrap_or(0) as u64));
}

#[cfg(unix)]
fn overwrite_input() -> io::Result<()> {
    let mut file = fs::File::from(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?);
    io::Seek::rewind(&mut file)?;
    file.write_all(b"spoilt\nspoilt\n")
}

fn main() -> io::Result<()> {
    if let Some(file) = fault("child") {
        leave_child(&file)?;
    }
    let input = io::read_to_string(io::stdin())?;
    if let Some(file) = fault("log") {
        append(&file, &format!("{input}\n"))?;
    }
    #[cfg(unix)]
    if fault("overwrite").is_some() {
        overwrite_input()?;
    }
    if let Some(text) = fault("say") {
        eprintln!("{text}");
    }
    let count = input.lines().count().saturating_sub(1);
    sleep(number("start"));
    sleep(number("slow").map(|millis| millis * count));
    if fault("hang").is_some() || fault("hang-once").is_some_and(is_first_time) {
        hang();
    }
    if number("crash-at-count") == Some(count) {
        process::exit(1);
    }
    if let Some(text) = fault("flood") {
        loop {
            io::stdout().write_all(text.repeat(1000).as_bytes())?;
        }
    }
    if fault("chatter").is_some() {
        io::stderr().write_all(&[b'x'; 1 << 20])?;
    }
    if fault("silent").is_some() {
        return Ok(());
    }

    let boards = input.lines().skip(1).map(|line| line.replace(' ', ""));
    let most = number("most").unwrap_or(usize::MAX);
    let is_unlucky =
        count >= number("from-count").unwrap_or(0) && fault("once").is_some_and(is_first_time);
    let is_wrong_count = number("wrong-at-count") == Some(count);
    let [full_first, keeps_flag, one_digit] =
        ["full-first", "flag", "one-digit"].map(|name| fault(name).is_some());
    let (label, end) =
        (fault("label").unwrap_or("Case".into()), fault("end").unwrap_or("\n".into()));
    let [wrong, crash, abort, hang_on, after] =
        ["wrong", "crash", "abort", "hang-on", "after"].map(fault);
    let on_givens = gaps(fault("givens"), fault("repeat"));
    let on_full = gaps(fault("full").or(fault("givens")), fault("repeat"));
    let (in_search, checks_givens) = (gaps(fault("search"), None), fault("usual").is_none());

    let (mut out, mut previous, mut was_ambiguous) = (BufWriter::new(io::stdout()), None, false);
    for (number, puzzle) in (1..).zip(boards.take(most)) {
        let board: Board = std::array::from_fn(|circle| puzzle.as_bytes()[circle] - b'0');
        let (puzzle, mut found) = (Some(puzzle), Vec::new());
        let gaps = if board.contains(&0) { &on_givens } else { &on_full };
        if !checks_givens || (0..8).all(|circle| fits(&board, circle, gaps)) {
            search(board, &in_search, &mut found);
        }
        if puzzle == crash {
            eprintln!("the cause\n{}the last \x1b[2Jwords", "\tat depth\n".repeat(10_000));
            process::exit(3);
        } else if puzzle == abort {
            process::abort();
        } else if puzzle == hang_on {
            hang();
        }
        let is_wrong = puzzle == wrong
            || after.is_some() && previous == after
            || is_unlucky && number == count.div_ceil(2)
            || is_wrong_count && number == count
            || full_first && number == 1 && !board.contains(&0);
        let answer = match found[..] {
            _ if is_wrong => "1 2 3 4 5 6 7 8".into(),
            [_] if keeps_flag && was_ambiguous => "Not unique".into(),
            [] => "No answer".into(),
            [digits] => digits.map(|digit| digit.to_string()).join(" "),
            _ => "Not unique".to_owned(),
        };
        let number = if one_digit { number % 10 } else { number };
        write!(out, "{label} {number}: {answer}{end}")?;
        (previous, was_ambiguous) = (puzzle, found.len() > 1);
    }
    out.flush()
}
