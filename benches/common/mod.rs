//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses only some of it")]

pub mod build;
pub mod markdown;
pub mod program;
pub mod rounds;
pub mod solvers;
#[path = "../../src/bin/eight-circles/spread.rs"]
pub mod spread;

use std::path::Path;
use std::{env, io};

/// What `generate --kind` takes. The mix is last.
pub const KINDS: [&str; 5] = ["unique", "ambiguous", "impossible", "conflicting", "mixed"];

/// Cargo passes `--bench` for `cargo bench`, but not when `cargo test --all-targets` runs this.
pub fn is_benchmarking() -> bool {
    env::args().any(|arg| arg == "--bench")
}

/// A directory for input and output. It is in memory, unless `TMPDIR` says where.
pub fn scratch() -> io::Result<tempfile::TempDir> {
    let in_memory = env::var_os("TMPDIR").is_none() && Path::new("/dev/shm").is_dir();
    if in_memory { tempfile::tempdir_in("/dev/shm") } else { tempfile::tempdir() }
}
