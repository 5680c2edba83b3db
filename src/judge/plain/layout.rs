//! A line's XOR with a blank line of the same layout leaves just its values.

use crate::judge::reader::is_judge_separator;

/// A 1 in each 16-bit lane. A lane holds one digit and the separator after it.
const LANES: u64 = 0x0001_0001_0001_0001;

/// Eight single digits with one separator between each two. At most one more follows, and then LF
/// or CRLF.
pub struct Layout {
    /// The first 16 bytes of the line for the empty board.
    pub blank: [u8; 16],
    /// From 16 to 18.
    pub len: usize,
    last_two: [u8; 2],
}

impl Layout {
    /// The layout of the first line, if its separators and its end fit one.
    #[inline]
    pub fn of(input: &[u8]) -> Option<Self> {
        let len = match *input.get(15..)? {
            [b'\n', ..] => 16,
            [b'\r', b'\n', ..] => 17,
            [byte, b'\n', ..] if is_judge_separator(byte) => 17,
            [byte, b'\r', b'\n', ..] if is_judge_separator(byte) => 18,
            _ => return None,
        };
        let line = input.get(..len)?;
        let mut blank = *line.first_chunk()?;
        for digit in blank.iter_mut().step_by(2) {
            *digit = b'0';
        }
        let is_separated =
            blank.iter().skip(1).step_by(2).take(7).all(|&byte| is_judge_separator(byte));
        if !is_separated {
            return None;
        }
        Some(Self { blank, len, last_two: *line.last_chunk()? })
    }

    /// Checks the bytes that `blank` does not reach, in the line that ends `lines`.
    #[inline]
    pub fn ends(&self, lines: &[u8]) -> bool {
        self.len == 16 || lines.last_chunk() == Some(&self.last_two)
    }

    /// The values in `len` bytes, if those are a case in this layout.
    #[inline]
    pub fn read(&self, line: &[u8]) -> Option<[u8; 8]> {
        let lanes = u128::from_le_bytes(*line.first_chunk()?) ^ u128::from_le_bytes(self.blank);
        let a_to_d = lanes as u64;
        let e_to_h = (lanes >> 64) as u64;
        if has_lane_above_8(a_to_d) || has_lane_above_8(e_to_h) || !self.ends(line) {
            return None;
        }
        Some((low_bytes(a_to_d) | low_bytes(e_to_h) << 32).to_le_bytes())
    }
}

/// Adding 7 takes a lane from 9 up out of its lowest four bits. A wrong separator is out already.
#[inline]
fn has_lane_above_8(lanes: u64) -> bool {
    (lanes | lanes.wrapping_add(7 * LANES)) & (0xfff0 * LANES) != 0
}

/// Closes the gaps between the low bytes of four lanes: first in pairs, then between the pairs.
#[inline]
fn low_bytes(lanes: u64) -> u64 {
    let pairs = (lanes | lanes >> 8) & 0x0000_ffff_0000_ffff;
    (pairs | pairs >> 16) & 0xffff_ffff
}
