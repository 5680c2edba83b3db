//! The least firmware that can call `query`: it checks each answer and leaves the emulator.
//!
//! It links only if no panic is reachable, unless the feature `text` is on.

#![no_std]
#![no_main]

#[cfg_attr(feature = "part", path = "parts.rs")]
#[cfg_attr(not(feature = "part"), path = "solvers.rs")]
mod query;

use core::arch::asm;
use core::hint::black_box;

/// Word-aligned, as a firmware author would declare it.
#[repr(C, align(4))]
pub struct Digits([u8; 8]);

type Query = unsafe extern "C" fn(&[u8; 8], &mut Digits) -> i32;

/// A puzzle, the result code of the C header, and the solution or zeros.
const CASES: &[([u8; 8], i32, [u8; 8])] = &include!(env!("CASES"));

// Semihosting's call to exit, and the two reasons that it is given.
const EXIT: u32 = 0x18;
const APPLICATION_EXIT: u32 = 0x20026;
const RUN_TIME_ERROR: u32 = 0x20023;

// SAFETY: nothing else in the image has this name.
#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    let query = black_box(query::query as Query);
    let mut right = true;
    for (puzzle, code, solution) in black_box(CASES) {
        let mut digits = Digits([0; 8]);
        // SAFETY: a query reads eight bytes and writes at most eight.
        right &= unsafe { query(puzzle, &mut digits) } == *code;
        right &= u64::from_ne_bytes(digits.0) == u64::from_ne_bytes(*solution);
    }
    let reason = if right { APPLICATION_EXIT } else { RUN_TIME_ERROR };
    // SAFETY: this is semihosting's exit call, from which the emulator does not return.
    unsafe { asm!("bkpt 0xab", in("r0") EXIT, in("r1") reason, options(noreturn)) }
}

/// Text goes through `core::fmt` and `core::str`, which have panics of their own.
#[cfg(feature = "text")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

#[cfg(not(feature = "text"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        // SAFETY: it is defined nowhere, so no image that links can call it.
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
