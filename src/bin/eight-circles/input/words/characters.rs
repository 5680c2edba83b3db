//! Which characters separate words, and which stand for others.

/// What a character does in a line of values.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    /// A separator that also ends a spreadsheet's cell.
    CellEnd,
    /// Any other separator.
    Space,
    LineEnd,
}

impl Kind {
    /// A lookup is faster than the tests that made it.
    const OF_ASCII: [Self; 128] = {
        let mut kinds = [Self::Word; 128];
        let mut byte: u8 = 0;
        while byte.is_ascii() {
            kinds[byte as usize] = Self::tested(byte as char);
            byte += 1;
        }
        kinds
    };

    pub fn of(c: char) -> Self {
        if c.is_ascii() { Self::OF_ASCII[c as usize] } else { Self::tested(c) }
    }

    const fn tested(c: char) -> Self {
        match to_ascii(c) {
            '\t' | ',' | ';' => Self::CellEnd,
            ' ' => Self::Space,
            '\n' | '\r' => Self::LineEnd,
            _ => Self::Word,
        }
    }
}

/// The ASCII character that means the same as `c`, or else `c` itself.
pub const fn to_ascii(c: char) -> char {
    match c {
        '"' | '`' | '(' | ')' | '[' | ']' | '{' | '}' | '\u{feff}' => ' ',
        '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => {
            ' '
        }
        '０'..='９' => (b'0' + (c as u32 - '０' as u32) as u8) as char,
        '，' => ',',
        '；' => ';',
        _ => c,
    }
}

pub fn is_separator(c: char) -> bool {
    matches!(Kind::of(c), Kind::CellEnd | Kind::Space)
}

pub fn is_line_end(c: char) -> bool {
    Kind::of(c) == Kind::LineEnd
}

pub fn leaves_quote_open(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
}
