//! Status 0 means that every case got its own answer.

use oorandom::Rand32;

use super::saved::{OPEN_QUOTE, Saved, Style, table};
use super::{below, in_pieces, pick, whole};

/// Most givens are those of a solution, so that a misread circle changes the answer.
pub fn puzzles(random: &mut Rand32, len: usize) -> Vec<[u8; 8]> {
    let mut value = |given: u8| match below(random, 25) {
        0 => below(random, 9) as u8,
        1..9 => 0,
        _ => given,
    };
    (0..len).map(|_| [7, 3, 1, 4, 5, 8, 6, 2].map(&mut value)).collect()
}

/// Damages a row, and says whether the bytes can show it.
fn damage(random: &mut Rand32, saved: &mut Saved, row: usize) -> bool {
    let row = &mut saved.rows[row];
    let circle = pick(random, &saved.circles);
    let is_csv = matches!(saved.style, Style::Csv(..));
    match below(random, if is_csv { 4 } else { 3 }) {
        0 => row[circle].clear(),
        1 => row.insert(circle, "5".into()),
        2 => drop(row.remove(circle)),
        _ => {
            let column = below(random, row.len());
            row[column] = OPEN_QUOTE.into();
        }
    }
    // A blank row is skipped.
    row.iter().any(|cell| !cell.is_empty())
}

/// One slip in a header, which is the last line of `start`.
fn damage_header(random: &mut Rand32, start: &mut String, separator: char) {
    let line = start.trim_end().rfind('\n').map_or(0, |end| end + 1);
    let separators = start.match_indices([separator, '\n']).map(|(at, _)| at);
    let at = pick(random, &Vec::from_iter(separators.filter(|&at| at >= line)));
    match below(random, 3) {
        0 => start.insert(line, separator),
        1 => start.insert(at, separator),
        _ => drop(start.remove(at)),
    }
}

fn check(seed: u64, good_rows: usize) -> bool {
    let random = &mut Rand32::new(seed);
    let len = good_rows + 2 + below(random, 4);
    let puzzles = puzzles(random, len);
    let mut saved = Saved::draw(random, &puzzles);
    let damaged = (below(random, 2) == 0).then(|| good_rows + below(random, len - good_rows));
    if damaged.is_some_and(|row| !damage(random, &mut saved, row)) {
        return false;
    }

    let bytes = saved.bytes(random);
    let run = whole(&bytes);
    let context =
        format!("seed {seed}: {}\n{:.600}", run.messages, String::from_utf8_lossy(&bytes));
    assert_eq!(run.is_refused, damaged.is_some(), "{context}");
    // A first row that is damaged may be taken for a count, and the fault then shows later.
    if damaged != Some(0) {
        assert!(run.puzzles == puzzles[..damaged.unwrap_or(len)], "{context}");
    }
    assert!(in_pieces(&bytes, pick(random, &[1, 7, 100, 5000])) == run, "{context}");
    true
}

#[test]
fn a_file_gets_exactly_its_answers_or_is_refused_at_its_damage() {
    assert!((0..20_000).filter(|&seed| check(seed, 0)).count() > 19_000);
}

#[test]
fn the_same_holds_after_a_thousand_good_rows() {
    assert!((0..600).filter(|&seed| check(seed, 1000)).count() > 550);
}

#[test]
fn a_table_with_a_slip_in_its_header_gets_exactly_its_answers_or_is_refused() {
    let mut refused = 0;
    for seed in 0..20_000 {
        let random = &mut Rand32::new(seed);
        let len = 2 + below(random, 4);
        let puzzles = puzzles(random, len);
        let mut saved = table(random, &puzzles);
        let Style::Csv(separator, _) = saved.style else { unreachable!() };
        damage_header(random, &mut saved.start, separator.into());
        let bytes = saved.bytes(random);
        let run = whole(&bytes);
        let text = String::from_utf8_lossy(&bytes);
        assert!(run.is_refused || run.puzzles == puzzles, "seed {seed}: {text}");
        refused += usize::from(run.is_refused);
    }
    assert!((10_000..20_000).contains(&refused), "{refused}");
}
