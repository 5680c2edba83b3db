//! Prints tables as `docs/benchmarks.md` has them.

/// The first row is the header. Every column but the first is aligned to the right.
pub fn table(rows: &[Vec<String>]) {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    let mut rule: Vec<_> = widths.iter().map(|width| "-".repeat(width - 1) + ":").collect();
    rule[0] = "-".repeat(widths[0]);

    println!();
    print_row(&rows[0], &widths);
    print_row(&rule, &widths);
    for row in &rows[1..] {
        print_row(row, &widths);
    }
    println!();
}

fn print_row(row: &[String], widths: &[usize]) {
    print!("| {:1$} |", row[0], widths[0]);
    for (cell, width) in row.iter().zip(widths).skip(1) {
        print!(" {cell:>width$} |");
    }
    println!();
}
