//! A solver that only holds memory. With the argument `main-ends`, it does so after its main thread has ended.

use std::time::Duration;
use std::{env, hint, process, thread};

/// It stops by itself, in case nothing else stops it.
fn hoard() -> ! {
    let _hoard = hint::black_box(vec![1_u8; 128 << 20]);
    thread::sleep(Duration::from_secs(100));
    process::exit(1)
}

#[cfg(target_arch = "x86_64")]
fn hoard_after_main_thread() {
    const EXIT_THREAD: i64 = 60;
    unsafe extern "C" {
        fn syscall(number: i64, ...) -> i64;
    }
    thread::spawn(hoard);
    // SAFETY: this ends only the calling thread, from which the other borrows nothing.
    unsafe { syscall(EXIT_THREAD, 0) };
}

fn main() {
    #[cfg(target_arch = "x86_64")]
    if env::args().any(|arg| arg == "main-ends") {
        hoard_after_main_thread();
    }
    hoard()
}
