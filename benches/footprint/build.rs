//! Names the linker script. `RUSTFLAGS` would replace flags that were set in a configuration file.

fn main() {
    println!("cargo::rustc-link-arg=-T{}/link.ld", env!("CARGO_MANIFEST_DIR"));
}
