//! A solver for `check` and `race` to judge. Each argument selects a fault; with none it is right.

use std::io::{self, BufWriter, Write};
use std::process::{self, Command};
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
    let ids = format!("{}\n{}\n", process::id(), command.arg("hang").spawn()?.id());
    fs::File::options().create(true).append(true).open(file)?.write_all(ids.as_bytes())
}

fn main() -> io::Result<()> {
    if let Some(file) = fault("child") {
        leave_child(&file)?;
    }
    if let Some(file) = fault("log") {
        fs::File::options().create(true).append(true).open(file)?.write_all(b"run\n")?;
    }
    if fault("hang").is_some() {
        hang();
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

    let input = io::read_to_string(io::stdin())?;
    let boards = input.lines().skip(1).map(|line| line.replace(' ', ""));
    let most = fault("most").map_or(usize::MAX, |most| most.parse().unwrap());
    let (label, end) =
        (fault("label").unwrap_or("Case".into()), fault("end").unwrap_or("\n".into()));
    let [wrong, crash, abort, hang_on, after] =
        ["wrong", "crash", "abort", "hang-on", "after"].map(fault);
    let on_givens = gaps(fault("givens"), fault("repeat"));
    let on_full = gaps(fault("full").or(fault("givens")), fault("repeat"));
    let (in_search, checks_givens) = (gaps(fault("search"), None), fault("usual").is_none());

    let (mut out, mut previous) = (BufWriter::new(io::stdout()), None);
    for (number, puzzle) in (1..).zip(boards.take(most)) {
        let board: Board = std::array::from_fn(|circle| puzzle.as_bytes()[circle] - b'0');
        let (puzzle, mut found) = (Some(puzzle), Vec::new());
        let gaps = if board.contains(&0) { &on_givens } else { &on_full };
        if !checks_givens || (0..8).all(|circle| fits(&board, circle, gaps)) {
            search(board, &in_search, &mut found);
        }
        if puzzle == crash {
            eprintln!("{}the last \x1b[2Jwords", "earlier\n".repeat(1000));
            process::exit(3);
        } else if puzzle == abort {
            process::abort();
        } else if puzzle == hang_on {
            hang();
        }
        let answer = match found[..] {
            _ if puzzle == wrong || after.is_some() && previous == after => {
                "1 2 3 4 5 6 7 8".into()
            }
            [] => "No answer".into(),
            [digits] => digits.map(|digit| digit.to_string()).join(" "),
            _ => "Not unique".to_owned(),
        };
        write!(out, "{label} {number}: {answer}{end}")?;
        previous = puzzle;
    }
    out.flush()
}
