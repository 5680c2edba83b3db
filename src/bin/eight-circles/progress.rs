//! A progress bar on standard error, if that is a terminal.
//!
//! It shows no time: cases differ too much for the part that is done to predict the rest.

use std::io::{self, IsTerminal, Write};

use terminal_size::terminal_size_of;

/// The columns that the name and the percentage take, and the most that the bar does.
const LABEL: usize = 17;
const BAR: usize = 30;

/// Erases itself when it is dropped.
pub struct Progress {
    name: &'static str,
    total: usize,
}

impl Progress {
    pub fn start(name: &'static str, total: usize) -> Self {
        let progress = Self { name, total };
        progress.show(0);
        progress
    }

    pub fn show(&self, done: usize) {
        draw(|columns| {
            let name = self.name;
            let percent = 100 * done / self.total;
            let bar = columns.saturating_sub(LABEL);
            let filled = "#".repeat(bar * done / self.total);
            format!("{name:11} {percent:3}% {filled:.<bar$}")
        });
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        erase();
    }
}

/// Clears the bar, if there is one, so that a message can take its line.
pub fn erase() {
    draw(|_| String::new());
}

/// Overwrites the line with text for so many columns. The last column is left free, since writing
/// there makes some terminals start a new line.
fn draw(text: impl FnOnce(usize) -> String) {
    let mut screen = io::stderr();
    if screen.is_terminal() {
        let width = terminal_size_of(&screen).map_or(usize::MAX, |(width, _)| width.0.into());
        let columns = (width - 1).min(LABEL + BAR);
        // The work matters and the bar does not.
        let _ = screen.write_all(format!("\r{:columns$.columns$}\r", text(columns)).as_bytes());
    }
}
