//! Makes text from elsewhere safe to show on a terminal.

use std::ffi::{OsStr, OsString};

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
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}

pub fn file_name(name: &OsStr) -> String {
    bytes(name.as_encoded_bytes())
}

/// Quoted if need be, so that a shell takes it as one word.
pub fn shell_word(word: &str) -> String {
    shell_escape::escape(word.into()).into()
}

/// A command as a shell would take it.
pub fn command_line(words: &[OsString]) -> String {
    Vec::from_iter(words.iter().map(|word| shell_word(&file_name(word)))).join(" ")
}

/// The first `len` characters, and an ellipsis if there are more.
pub fn cut(text: &str, len: usize) -> String {
    match text.char_indices().nth(len) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
