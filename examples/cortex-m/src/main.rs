//! Answers a judge's input on the serial port, a byte at a time, and then leaves the emulator.

#![no_std]
#![no_main]

mod serial;

use core::fmt::Write;

use cortex_m_semihosting::debug::{self, EXIT_FAILURE, EXIT_SUCCESS, ExitStatus};
use eight_circles::{Judge, JudgeError};
use serial::Serial;

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut serial = Serial::open();
    let Err(error) = answer(&mut serial) else { exit(EXIT_SUCCESS) };
    // Writing to the port cannot fail.
    let _ = match error.line() {
        Some(line) => writeln!(serial, "eight-circles: <serial>:{line}: {error}"),
        None => writeln!(serial, "eight-circles: <serial>: {error}"),
    };
    exit(EXIT_FAILURE)
}

fn answer(serial: &mut Serial) -> Result<(), JudgeError> {
    let mut judge = Judge::new();
    let mut buffer = [0; 64];
    while !judge.is_done() {
        let mut piece = &[serial.read()][..];
        while !piece.is_empty() {
            serial.write(judge.feed(&mut piece, &mut buffer)?);
        }
    }
    Ok(())
}

fn exit(status: ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(EXIT_FAILURE)
}
