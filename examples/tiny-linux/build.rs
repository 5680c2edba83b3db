//! Links statically, with no libc.

fn main() {
    if !std::env::var("TARGET").is_ok_and(|target| target.starts_with("x86_64-unknown-linux")) {
        println!("cargo::error=tiny-linux makes raw system calls: it builds only for x86-64 Linux");
    }
    let script = concat!("-T", env!("CARGO_MANIFEST_DIR"), "/link.ld");
    for argument in ["-nostdlib", "-static", "-no-pie", "-Wl,--build-id=none", script] {
        println!("cargo::rustc-link-arg={argument}");
    }
}
