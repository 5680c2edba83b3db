//! A progress bar on standard error, if that is a terminal.
//!
//! It is kdam's. The better known indicatif links libm, which slows the start of every run.

use std::io::{self, IsTerminal};

use kdam::{Bar, BarExt};

/// Erases itself when it is dropped. Errors are ignored, since the work matters and the bar does not.
pub struct Progress(Option<Bar>);

impl Progress {
    pub fn new(total: usize) -> Self {
        Self(io::stderr().is_terminal().then(|| Bar::new(total)))
    }

    pub fn start(&mut self, name: &str) {
        if let Some(bar) = &mut self.0 {
            bar.set_description(name);
            let _ = bar.refresh();
        }
    }

    pub fn advance(&mut self, steps: usize) {
        if let Some(bar) = &mut self.0 {
            let _ = bar.update(steps);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &mut self.0 {
            let _ = bar.clear().and_then(|()| bar.writer.print(b"\r"));
        }
    }
}
