//! The circles' letters. `build.rs` and the program include this file too.

/// The letter of the circle at this index.
pub(crate) fn letter(circle: usize) -> char {
    char::from(b'A' + circle as u8)
}
