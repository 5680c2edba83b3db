//! The fast path: lines of one [`Layout`] all have one length, so a series of them is an array.
//!
//! The layout is taken from the first line of the series. Any other line merely ends the series.

mod layout;
mod printer;
#[cfg(sse2)]
mod sse2;

use layout::Layout;
use printer::Printer;
pub use printer::ROOM;

use super::reader::Reader;
use super::writer::CaseNumber;

/// Answers a series of lines from the front of `input` into `room`, and returns the length of the
/// answers. If that is 0, the next byte is for the reader.
#[inline(never)]
pub fn answer(
    reader: &mut Reader,
    number: &mut CaseNumber,
    input: &mut &[u8],
    room: &mut [u8],
) -> usize {
    let Some(layout) = Layout::of(input) else { return 0 };
    let mut written = 0;
    while let Some(room) = room.get_mut(written..).and_then(<[u8]>::first_chunk_mut) {
        let most = reader.skippable().min(printer::HUNDRED as u64) as usize;
        // A printer moves the number on, so it is made only if it will get a case.
        let has_case = input.get(..layout.len).and_then(|line| layout.read(line)).is_some();
        if most == 0 || !has_case || !printer::DIGITS.contains(&number.len) {
            break;
        }
        let Some(mut printer) = Printer::new(number, room) else { break };
        let cases = answer_hundred(&layout, input, most, &mut printer);
        #[cfg(test)]
        CASES.set(CASES.get() + cases);
        reader.skip(cases as u64);
        written += printer.finish(cases);
    }
    written
}

/// Answers at most `most` lines, up to the end of a hundred of case numbers. Returns how many.
#[inline]
fn answer_hundred(
    layout: &Layout,
    input: &mut &[u8],
    most: usize,
    printer: &mut Printer<'_>,
) -> usize {
    let endings = printer.endings.get(..most).unwrap_or(printer.endings);
    let mut cases = 0;

    #[cfg(sse2)]
    for (endings, lines) in endings.chunks_exact(4).zip(input.chunks_exact(4 * layout.len)) {
        let Some(values) = sse2::read_four(layout, lines) else { break };
        for (ending, values) in endings.iter().zip(values) {
            printer.print(ending, values);
        }
        cases += 4;
    }
    for (ending, line) in endings.iter().zip(input.chunks_exact(layout.len)).skip(cases) {
        let Some(values) = layout.read(line) else { break };
        printer.print(ending, values);
        cases += 1;
    }
    *input = input.get(cases * layout.len..).unwrap_or_default();
    cases
}

#[cfg(test)]
thread_local! {
    /// How many cases this path has answered.
    pub static CASES: core::cell::Cell<usize> = const { core::cell::Cell::new(0) };
}

#[cfg(test)]
#[test]
fn each_routine_accepts_every_layout() {
    let values = [7, 3, 1, 4, 5, 8, 0, 0];
    for line in super::tests::layouts() {
        let layout = Layout::of(line.as_bytes()).expect(&line);
        assert_eq!(layout.read(line.as_bytes()), Some(values), "{line:?}");
        #[cfg(sse2)]
        assert_eq!(
            sse2::read_four(&layout, line.repeat(4).as_bytes()),
            Some([values; 4]),
            "{line:?}"
        );
    }
}
