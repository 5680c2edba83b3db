//! Prints tables as `docs/benchmarks.md` has them.

/// The first row is the header. Every column but the first is aligned to the right.
pub fn table(rows: &[Vec<String>]) {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    let print = |row: &[String]| {
        print!("| {:1$} |", row[0], widths[0]);
        row.iter().zip(&widths).skip(1).for_each(|(cell, width)| print!(" {cell:>width$} |"));
        println!();
    };
    let mut rule: Vec<_> = widths.iter().map(|width| "-".repeat(width - 1) + ":").collect();
    rule[0] = "-".repeat(widths[0]);

    println!();
    [&rows[0], &rule].into_iter().chain(&rows[1..]).for_each(|row| print(row));
    println!();
}
