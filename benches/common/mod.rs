//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses only some of it")]

pub mod markdown;
pub mod rounds;
pub mod solvers;
#[path = "../../src/bin/eight-circles/spread.rs"]
pub mod spread;

/// What `generate --kind` takes. The mix is last.
pub const KINDS: [&str; 5] = ["unique", "ambiguous", "impossible", "conflicting", "mixed"];

/// Cargo passes `--bench` for `cargo bench`, but not when `cargo test --all-targets` runs this.
pub fn is_benchmarking() -> bool {
    std::env::args().any(|arg| arg == "--bench")
}
