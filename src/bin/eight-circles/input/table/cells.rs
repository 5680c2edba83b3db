//! The case in the cells of a row.

use super::columns::Columns;
use super::row::Row;
use crate::escape;
use crate::input::words::{self, Case, LONG, Line, QUOTED};

/// A column, and what is wrong with its cell.
pub type Fault = (usize, String);

/// The case that `row` has in those `columns`.
pub fn case(columns: &Columns, row: &Row, line: &mut Line) -> Result<Case, Fault> {
    match columns {
        Columns::Circles(columns) => circles(columns, row),
        Columns::Puzzle(column) => {
            puzzle(row.text(*column), line).map_err(|cause| (*column, cause))
        }
        Columns::Unknown { among, cause } => Err((among[0], cause.clone())),
    }
}

fn circles(columns: &[usize; 8], row: &Row) -> Result<Case, Fault> {
    let bytes = columns.map(|column| words::one_byte(row.cell(column).trim_ascii()).unwrap_or(0));
    if let Some(case) = words::case(bytes) {
        return Ok(case);
    }
    let mut case = [0; 8];
    for (digit, &column) in case.iter_mut().zip(columns) {
        *digit = b'0' + circle(row.trimmed(column)).map_err(|cause| (column, cause))?;
    }
    Ok(case)
}

/// The value in a circle's cell, which has nothing around it.
#[cold]
pub fn circle(cell: &str) -> Result<u8, String> {
    if cell.is_empty() {
        return Err("found a blank cell, expected 0 to 8; write 0 for an empty circle".into());
    }
    let word: String = cell.chars().map(words::to_ascii).collect();
    words::circle_value(&word).ok_or_else(|| {
        format!("found \"{}\", expected one value from 0 to 8", escape::cut(cell, QUOTED))
    })
}

/// A whole puzzle, as `solve` reads it. `line` is only room to work in.
fn puzzle(cell: &str, line: &mut Line) -> Result<Case, String> {
    if let Some(case) = cell.as_bytes().try_into().ok().and_then(words::case) {
        return Ok(case);
    }
    if line.read_whole(cell) {
        if let Some(case) = line.case() {
            return Ok(case);
        }
    }
    let words: Vec<String> = words::split(cell).take(LONG).collect();
    match words.len() {
        0 => Err("found a blank cell, expected a puzzle".into()),
        LONG => Err(format!("found {LONG} values or more, expected 8")),
        _ => Ok(words::puzzle(&words)?.to_array().map(|value| b'0' + value)),
    }
}
