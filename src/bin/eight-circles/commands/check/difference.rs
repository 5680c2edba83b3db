//! Where an output first differs from the right one.

/// As in `line 1, column 8: expected a space, found "7"`. CRLF counts as a plain line end.
pub fn first(mut expected: &[u8], mut got: &[u8]) -> Option<String> {
    let mut line = 1;
    let mut column = 1;
    loop {
        if got.starts_with(b"\r\n") {
            got = &got[1..];
        }
        if expected.first() != got.first() {
            let [expected, found] = [expected, got].map(name_of_start);
            return Some(format!(
                "line {line}, column {column}: expected {expected}, found {found}"
            ));
        }
        // The right output is ASCII, so a byte is a column.
        column += 1;
        if *expected.first()? == b'\n' {
            line += 1;
            column = 1;
        }
        expected = &expected[1..];
        got = &got[1..];
    }
}

fn name_of_start(text: &[u8]) -> String {
    let Some(chunk) = text.utf8_chunks().next() else { return "the end of the output".into() };
    match chunk.valid().chars().next() {
        Some('\n') => "the end of the line".into(),
        Some(' ') => "a space".into(),
        Some('\t') => "a tab".into(),
        Some(c) if c.is_ascii_graphic() => format!("\"{c}\""),
        Some(c) => format!("U+{:04X}", u32::from(c)),
        None => format!("the byte 0x{:02X}, which is not UTF-8", text[0]),
    }
}
