//! Names cortex-m-rt's linker script, and the folder of the `memory.x` that it includes.
//!
//! As `rustflags` in `.cargo/config.toml` these would be lost whenever `RUSTFLAGS` is set, and the
//! firmware would link without an error, but empty.

fn main() {
    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tlink.x");
}
