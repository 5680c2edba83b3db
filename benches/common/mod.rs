//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses only some of it")]

pub mod markdown;
pub mod rounds;
pub mod solvers;
#[path = "../../src/bin/eight-circles/spread.rs"]
pub mod spread;

/// Cargo passes `--bench` for `cargo bench`, but not when `cargo test --all-targets` runs this.
pub fn is_benchmarking() -> bool {
    std::env::args().any(|arg| arg == "--bench")
}
