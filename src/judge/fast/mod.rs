//! The fast path: clean rows all have one length, so a run of them is an array.
//!
//! A clean row is eight digits up to 8, single spaces, and LF or CRLF. A kernel checks one and
//! filters the table against it, giving a bit for each solution kept. Those bits pick ready-made
//! text. An odd line merely ends the run.

mod portable;
mod printer;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(eight_circles_portable)))]
mod sse2;

use super::reader::Reader;
pub use printer::ROOM;
use printer::{Ending, NUMBERS, Printer};

/// Answers a run of clean rows from the front of `input` into `room`, and returns the length of
/// the answers. If that is 0, the next byte is for the reader.
#[inline]
pub fn answer_rows(reader: &mut Reader, input: &mut &[u8], room: &mut [u8]) -> usize {
    match input.get(15) {
        _ if most_rows(reader) == 0 => 0,
        Some(b'\n') => answer_run(b"0 0 0 0 0 0 0 0\n", reader, input, room),
        Some(b'\r') => answer_run(b"0 0 0 0 0 0 0 0\r\n", reader, input, room),
        _ => 0,
    }
}

/// How many rows the reader can spare from here, or 0 at a case number that the printer lacks.
#[inline]
fn most_rows(reader: &Reader) -> u64 {
    if NUMBERS.contains(&(reader.settled() + 1)) { reader.skippable() } else { 0 }
}

#[inline(never)]
fn answer_run<const LEN: usize>(
    blank: &[u8; LEN],
    reader: &mut Reader,
    input: &mut &[u8],
    room: &mut [u8],
) -> usize {
    if portable::filter(blank, input).is_none() {
        return 0;
    }
    let (answers, mut written) = (printer::answers(), 0);
    while let Some(room) = room.get_mut(written..).and_then(<[u8]>::first_chunk_mut) {
        let first = reader.settled() + 1;
        let mut printer = Printer::new(first, &answers, room);
        let endings = printer::endings(first, most_rows(reader));
        let rows = answer_batch(blank, input, endings, &mut printer);
        if rows == 0 {
            break;
        }
        reader.skip(rows as u64);
        written += printer.written();
    }
    written
}

/// Answers a clean row for each ending, or as many as there are, and returns how many.
#[inline]
fn answer_batch<const LEN: usize>(
    blank: &[u8; LEN],
    input: &mut &[u8],
    endings: &[Ending],
    printer: &mut Printer<'_>,
) -> usize {
    let mut rows = 0;

    #[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(eight_circles_portable)))]
    {
        // `successors` works one group ahead, so printing never waits for the kernel.
        let filter = |input| sse2::filter_four(blank, input);
        let groups = core::iter::successors(filter(input), |&(_, rest)| filter(rest));
        for (endings, (kept, rest)) in endings.chunks_exact(4).zip(groups) {
            endings.iter().zip(kept).for_each(|(ending, kept)| printer.print(ending, kept));
            (*input, rows) = (rest, rows + 4);
        }
    }
    for ending in endings.iter().skip(rows) {
        let Some((kept, rest)) = portable::filter(blank, input) else { break };
        printer.print(ending, kept);
        (*input, rows) = (rest, rows + 1);
    }
    rows
}
