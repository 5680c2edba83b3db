//! Makes text from elsewhere safe to show on a terminal.

use std::ffi::OsStr;

/// Escapes whatever is not a visible character or a space.
pub fn controls(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if c.is_ascii_graphic() || c.is_alphanumeric() {
            shown.push(c);
        } else {
            shown.extend(c.escape_debug());
        }
    }
    shown
}

/// Text, with any bytes that are not UTF-8 in hexadecimal.
pub fn bytes(bytes: &[u8]) -> String {
    let parts = bytes.utf8_chunks().map(|part| (part.valid(), part.invalid().escape_ascii()));
    parts.map(|(valid, invalid)| format!("{valid}{invalid}")).collect()
}

pub fn file_name(name: &OsStr) -> String {
    bytes(name.as_encoded_bytes())
}

/// The first `len` characters, and an ellipsis if there are more.
pub fn cut(text: &str, len: usize) -> String {
    match text.char_indices().nth(len) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
