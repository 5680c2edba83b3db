//! An ordinary title never changes a file's answers.

use oorandom::Rand32;

use super::promise::puzzles;
use super::saved::{Saved, Style};
use super::{below, pick, whole};

const OPENINGS: &[&str] = &["", "", "# ", "Exported ", "Name: ", "Note, ", "第1组 "];

/// Only above a count or a header may a title start with these.
const OTHER_OPENINGS: &[&str] =
    &["=== Set ", "// at ", "2514 Puzzle, ", "2024-03-05 INFO ", "----\nBy "];

const PHRASES: &[&str] = &[
    "Sample Input",
    "HDU 2514 test data",
    "version 1.2.3",
    "saved 2026-01-02 03:04:05",
    "on 31.12.2026 at 10:45:17.",
    "Thu Dec 31 10:45:17 UTC 2026",
    "run_2026_12_31_10_45",
    "page 12 of 30",
    "a list of boards; easy ones",
    "scores 10 20 30 40 50 60 70 80",
    "A is the top and H the bottom",
    "Café été",
];

/// Only above compact puzzles with no count may these be a case.
const WITH_EIGHT_NUMERALS: &[&str] =
    &["at 202403051022", "by __________", "cases_20240315.txt", "on 20240315", "tel. 13800138000"];

#[test]
fn an_ordinary_title_changes_no_answer() {
    for seed in 0..20_000 {
        let random = &mut Rand32::new(seed);
        let len = 2 + below(random, 4);
        let puzzles = puzzles(random, len);
        let mut saved = Saved::draw(random, &puzzles);

        let is_compact = matches!(saved.style, Style::Words([_, "", _]));
        let has_count = saved.start.ends_with(&format!("{len}\n"));
        let has_header =
            saved.circles != Vec::from_iter(0..8) || matches!(saved.style, Style::Csv(..));
        for _ in 0..=below(random, 3) {
            let has_other_opening = (has_count || has_header) && below(random, 2) == 0;
            let opening = pick(random, if has_other_opening { OTHER_OPENINGS } else { OPENINGS });
            let may_have_numerals = !is_compact || has_count;
            let has_numerals = may_have_numerals && below(random, 2) == 0;
            let phrase = pick(random, if has_numerals { WITH_EIGHT_NUMERALS } else { PHRASES });
            let end = pick(random, &["\n", "\n\n", ",,,,,,,\n"]);
            saved.start.insert_str(0, &[opening, phrase, end].concat());
        }

        let run = whole(saved.bytes(random));
        let context = format!("seed {seed}: {}\n{}", run.messages, saved.start);
        assert!(!run.is_refused && run.puzzles == puzzles, "{context}");
    }
}
