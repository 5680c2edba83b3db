//! Answers a judge's input on standard input, and starts as fast as an empty program: no libc, no
//! loader, and for a small file just `read`, `write` and `exit`.

#![no_std]
#![no_main]

mod linux;

use core::fmt::{self, Write};

use eight_circles::Judge;
use linux::{EPIPE, Errno, STDERR, STDOUT};

const BUFFER: usize = 64 * 1024;

/// The entry point calls this, and lends it the buffers.
extern "C" fn main([input, output]: &mut [[u8; BUFFER]; 2]) -> ! {
    let mut judge = Judge::new();
    let mut piece: &[u8] = &[];
    while !judge.is_done() {
        if piece.is_empty() {
            piece = match linux::read(input) {
                Ok([]) => Judge::END,
                Ok(bytes) => bytes,
                Err(Errno(code)) => fail(format_args!("<stdin>: os error {code}")),
            };
        }
        let answers = judge.feed(&mut piece, output).unwrap_or_else(|error| match error.line() {
            Some(line) => fail(format_args!("<stdin>:{line}: {error}")),
            None => fail(format_args!("<stdin>: {error}")),
        });
        match linux::write_all(STDOUT, answers) {
            Ok(()) => {}
            Err(EPIPE) => break,
            Err(Errno(code)) => fail(format_args!("cannot write the output: os error {code}")),
        }
    }
    linux::exit(0)
}

#[cold]
fn fail(message: fmt::Arguments<'_>) -> ! {
    // If this fails, there is nowhere left to say so.
    let _ = writeln!(Stderr, "eight-circles: {message}");
    linux::exit(1)
}

struct Stderr;

impl Write for Stderr {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        linux::write_all(STDERR, text.as_bytes()).map_err(|_| fmt::Error)
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    linux::exit(101)
}
