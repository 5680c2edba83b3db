//! The fast path: clean rows all have one length, so a run of them is an array.
//!
//! A clean row is eight digits up to 8, single spaces, and LF or CRLF. A kernel checks one and
//! filters the table against it, giving a bit for each solution kept. Those bits pick ready-made
//! text. An odd line merely ends the batch.

mod portable;
mod printer;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(eight_circles_portable)))]
mod sse2;

use super::reader::Reader;
pub use printer::ROOM;
use printer::{NUMBERS, Printer};

const LF_BLANK: &[u8; 16] = b"0 0 0 0 0 0 0 0\n";
const CRLF_BLANK: &[u8; 17] = b"0 0 0 0 0 0 0 0\r\n";

/// Answers a batch of clean rows from the front of `input` into `room`, and returns the length of
/// the answers. `None` leaves the next byte to the reader.
#[inline]
pub fn answer_rows(reader: &mut Reader, input: &mut &[u8], room: &mut [u8]) -> Option<usize> {
    if reader.skippable() == 0 || !NUMBERS.contains(&(reader.settled() + 1)) {
        return None;
    }
    match input.get(15)? {
        b'\n' => answer_batch(LF_BLANK, reader, input, room.first_chunk_mut()?),
        b'\r' => answer_batch(CRLF_BLANK, reader, input, room.first_chunk_mut()?),
        _ => None,
    }
}

#[inline(never)]
fn answer_batch<const LEN: usize>(
    blank: &[u8; LEN],
    reader: &mut Reader,
    input: &mut &[u8],
    room: &mut [u8; ROOM],
) -> Option<usize> {
    portable::filter(blank, input)?;
    let first = reader.settled() + 1;
    let answers = printer::answers();
    let mut printer = Printer::new(first, &answers, room);
    let all = printer::endings(first, reader.skippable());
    let (mut endings, mut rows) = (all, *input);

    #[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(eight_circles_portable)))]
    while let Some((four, later)) = endings.split_first_chunk::<4>() {
        let Some((kept, rest)) = sse2::filter_four(blank, rows) else { break };
        for (ending, kept) in four.iter().zip(kept) {
            printer.print(ending, kept);
        }
        (endings, rows) = (later, rest);
    }
    while let Some((ending, later)) = endings.split_first() {
        let Some((kept, rest)) = portable::filter(blank, rows) else { break };
        printer.print(ending, kept);
        (endings, rows) = (later, rest);
    }

    reader.skip((all.len() - endings.len()) as u64);
    *input = rows;
    Some(printer.written())
}
