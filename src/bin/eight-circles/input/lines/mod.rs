//! Lines of values: the judge's format, in every form that people write it.

mod first;
mod heading;

use eight_circles::Judge;
use first::Start;
use heading::Heading;

use super::shortcut::{self, Field, Shortcut};
use super::stop::{Remark, Stop};
use super::streams::Streams;
use super::table::Header;
use super::title::Title;
use super::words::{self, Line, is_line_end};

/// Answers what follows `title` and returns the warnings. A `header` in it is only a title here.
pub fn answer(
    streams: &mut Streams<'_>,
    title: &Title,
    header: Option<Header>,
) -> Result<Vec<Remark>, Stop> {
    let heading = Heading::of(title, header)?;
    let mut line = Line::default();
    let start = first::read(streams, title, &heading, &mut line)?;
    let skipped = title.skipped(if start.has_row_numbers { "the row numbers" } else { "" });
    let doubt = start.doubt.as_deref();

    let outcome = cases(streams, &heading, &start, &mut line);
    let surplus = match streams.answerer.answer_queue().and(outcome) {
        // Judges fail any other status than 0, so what follows the last case is only warned of.
        Err(Stop::Refused(mut surplus)) if streams.answerer.is_done() => {
            surplus.text += ", and ignored it";
            Some(surplus.with_hint(doubt))
        }
        Err(stop) => return Err(stop),
        Ok(()) => None,
    };

    if let Err(stop) = streams.answerer.feed(streams.text.line, Judge::END) {
        // A case that is missing may have been taken for the count or for a title.
        let lost = skipped.as_ref().map(|remark| remark.text.as_str());
        return Err(stop.with_hint(doubt).with_hint(lost));
    }
    Ok([skipped, start.warning, surplus].into_iter().flatten().collect())
}

/// Answers `line`, if it has words, and all the lines after it.
fn cases(
    streams: &mut Streams<'_>,
    heading: &Heading,
    start: &Start,
    line: &mut Line,
) -> Result<(), Stop> {
    // With no count to check against, a second case on a line may be the column after H.
    let is_checked = heading.has_column_after_h() && !start.has_count;
    let may_offer = !start.has_row_numbers && !is_checked;
    let mut shortcut = Shortcut::default();
    while line.len() > 0 {
        if is_checked {
            heading.check(line)?;
        }
        if start.has_row_numbers {
            line.drop_row_number()?;
        }
        let is_for_judge = if let Some(case) = line.case() {
            streams.answerer.queue(line.number, case)?;
            starts_with_plain_line(streams.text.unread())
        } else {
            answer_by_words(streams, line)?;
            // Lines like this one are slow, and the judge may be able to read them as they are.
            true
        };
        if may_offer && is_for_judge {
            streams.text.offer(|lines| streams.answerer.feed_plain_lines(lines))?;
        } else {
            if shortcut.wants_example() {
                learn(&mut shortcut, streams.text.unread(), start.has_row_numbers);
            }
            shortcut.answer(streams)?;
        }
        streams.next_line(line)?;
    }
    Ok(())
}

/// Whether the first line ends where one for the judge's fast path does. It is a guess that can
/// only cost time.
fn starts_with_plain_line(text: &str) -> bool {
    let Some([b'0'..=b'8', after_h @ ..]) = text.as_bytes().trim_ascii_start().get(14..) else {
        return false;
    };
    let end = match after_h {
        [b' ' | b'\t' | b',' | b';', end @ ..] => end,
        end => end,
    };
    matches!(end, [b'\n', ..] | [b'\r', b'\n', ..])
}

/// Makes the first line of `text` the example, if it is one case.
#[cold]
fn learn(shortcut: &mut Shortcut, text: &str, has_row_number: bool) {
    let Some(example) = shortcut::first_line(text) else { return };
    let mut puzzle = example.trim_end_matches(is_line_end);
    let mut fields = Vec::new();
    if has_row_number {
        let text = puzzle.trim_start_matches(words::is_separator);
        let Some((number, rest)) = text.split_once(words::is_separator) else { return };
        if !number.bytes().all(|byte| byte.is_ascii_digit()) || words::split(rest).count() != 8 {
            return;
        }
        fields.push(Field { text: number.into(), circle: None });
        puzzle = rest;
    }
    let mut line = Line::default();
    if line.read_whole(puzzle) && line.case().is_some() {
        fields.extend(Field::circles(puzzle));
        shortcut.learn(example, &fields);
    }
}

/// Answers any line, or finds its fault. If it is long, this reads the rest of it.
fn answer_by_words(streams: &mut Streams<'_>, line: &mut Line) -> Result<(), Stop> {
    streams.answerer.answer_queue()?;
    let words = line.words();
    if streams.answerer.is_done() {
        // The judge refuses any word now, and names the count.
        return streams.answerer.feed(line.number, words[0].as_bytes());
    }
    let outcome = streams.answerer.feed_values(line.number, words::values(&words), line.has_ended);
    outcome.map_err(|stop| stop.with_hint(line.hint()))?;
    while !line.has_ended {
        line.forget_words();
        streams.read_words(line, 1)?;
        let values = words::numbers(&line.words());
        streams.answerer.feed_values(line.number, values, line.has_ended)?;
    }
    Ok(())
}
