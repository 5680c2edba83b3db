//! A table: a header, under which every record is a row. None is a title or a comment.
//!
//! The [`header`] says what the columns are, the first row decides the [`shape`], and a [`record`]
//! has the cells of one row. From those three, [`row`] reads each puzzle.

mod header;
mod record;
mod row;
mod shape;

pub use header::Header;
pub use record::{Record, find_cell};
use row::Row;
use shape::Shape;

use super::collector::Collector;
use super::error::{Error, Fault, Result, Warning};
use super::pattern::Example;
use super::source::Source;
use super::{diagnosis, list};

/// Of the rows that are skipped, only a header of these numbers looks like a puzzle.
const COLUMN_NUMBERS: [u8; 8] = [0, 1, 2, 3, 4, 5, 6, 7];

/// Reads what stands under the header.
#[inline(never)] // On its own, the loop over the rows is a tenth faster.
pub fn read(
    header: &Header,
    mut record: Record,
    source: &mut Source,
    collector: &mut Collector,
) -> Result<Option<Warning>> {
    loop {
        if !next_row(&mut record, source, collector)? {
            return Err(Error::Refused(None, Fault::NoRows));
        } else if !header.skips(&source.lines()[..record.taken]) {
            break;
        }
        source.skip(record.taken, record.lines);
    }
    let shift = match Shape::of(header, &record, &source.lines()[..record.taken])? {
        Shape::List => return list::read(list::Start::read(source, true)?, source, collector),
        Shape::Labelled => 1,
        Shape::Unlabelled => 0,
    };

    let has_plain_rows = header.is_plain() && shift == 0;
    let mut example = Example::default();
    while next_row(&mut record, source, collector)? {
        let text = &source.lines()[..record.taken];
        let row = Row { header, record: &record, text, shift };
        match row.puzzle() {
            Ok(puzzle) if puzzle.to_array() == COLUMN_NUMBERS && header.skips(text) => {}
            Err(_) if header.skips(text) => {}
            Err(fault) => return Err(diagnosis::of_row(text, fault).at(source.number)),
            Ok(puzzle) => {
                collector.extend(&[puzzle]);
                example.offer(source.lines(), || row.pattern());
            }
        }
        source.skip(record.taken, record.lines);
        let may_be_plain = has_plain_rows && record.has_own_separators(source.lines());
        if may_be_plain || example.may_fit(source.lines()) {
            collector.take(source, may_be_plain, &example);
        }
    }
    Ok(None)
}

/// Reads the row that comes next into the record, and does not skip it. Returns false if there is none.
#[inline(always)]
fn next_row(record: &mut Record, source: &mut Source, collector: &mut Collector) -> Result<bool> {
    while !record.read(source.lines()).map_err(|fault| fault.at(source.number))? {
        collector.hand_on()?;
        let open = source.lines().len();
        if !source.wait_beyond(open)? {
            return if open == 0 { Ok(false) } else { Err(Fault::OpenQuote.at(source.number)) };
        }
    }
    Ok(true)
}
