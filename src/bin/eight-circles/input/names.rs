//! Which of some names are the circles. A header asks that of its cells, and a title of its words.

use super::error::Fault;
use super::series::{Column, Columns, LONGEST_NAME, Series, is_number};
use super::value;

pub const LETTERS: &str = "abcdefgh";
const DIGITS: &str = "0123456789";
const FROM_1: &str = "12345678";
const FROM_0: &str = "01234567";

/// The tags of a series that is the circles, and those that would make a ninth name like them.
const WHOLE_SERIES: [(&str, &str); 3] = [(LETTERS, "i"), (FROM_1, "09"), (FROM_0, "89")];

/// So many names of a series are no accident.
const MOST_OF_EIGHT: usize = 5;

/// The column of each circle, from A to H, if the names give them all.
pub type Circles = Option<[usize; 8]>;

/// The column that holds a whole puzzle in one cell. With no other column, `Puzzle` is a title.
pub fn puzzle(columns: &Columns<'_>) -> Result<Option<usize>, Fault> {
    columns.get("puzzle").filter(|_| columns.names.len() > 1).map(only).transpose()
}

/// The circles, if a whole series names them.
pub fn circles(columns: &Columns<'_>) -> Result<Circles, Fault> {
    // `A,B,C,D,E,F,G,H,s1,…,s8`: A to H come before any other series.
    if let Some(circles) = whole(&columns.bare_series(), LETTERS)? {
        return Ok(Some(circles));
    }
    // `,0,1,2,3,4,5,6,7` is pandas' header. With no other column, those numbers are a case.
    let values = columns.names.iter().filter_map(|name| value::value(name.as_bytes()));
    let is_numbered = columns.names.len() > 8 && values.eq(0..8);
    let mut found = if is_numbered { whole(&columns.bare_series(), FROM_0)? } else { None };

    for (tags, ninths) in WHOLE_SERIES {
        let last_tag = &tags[7..];
        for series in columns.series_with(last_tag) {
            let Some(circles) = whole(&series, tags)? else { continue };
            // `V1,…,V9`: which eight are the circles cannot be known.
            if ninths.chars().any(|ninth| series.column(ninth).is_some()) {
                return Err(Fault::UnclearNames);
            }
            // `p1,…,p8,q1,…,q8`: nor can which series they are.
            if found.is_some() {
                return Err(Fault::NamedTwice);
            }
            found = Some(circles);
        }
    }
    Ok(found)
}

/// The circles from left to right, if there are exactly eight different names and no whole series.
pub fn any_eight(columns: &Columns<'_>) -> Result<Circles, Fault> {
    let all: Result<Vec<usize>, _> = columns.all().map(only).collect();
    let Ok(Ok(mut circles)) = all.map(<[usize; 8]>::try_from) else { return Ok(None) };
    circles.sort_unstable();
    let names = circles.map(|column| columns.names[column].as_str());
    if names.into_iter().any(is_number) {
        return Ok(None);
    }
    if names.iter().any(|name| name.len() > LONGEST_NAME) {
        return Err(Fault::UnclearNames);
    }
    // `id,A,B,C,D,E,F,G` is left to the title, whose message says which circle is missing.
    if missing_letters(columns).is_some() {
        return Ok(None);
    }
    match most_of_a_series(columns) {
        // `top,left,upper,right,west,lower,east,bottom`
        None => Ok(Some(circles)),
        // `V2,V3,V4,V5,V6,V7,V8,V9`
        Some(series) if series.len() == 8 && is_in_order(&series) => Ok(Some(circles)),
        // `id,V1,V2,V3,V4,V5,V6,V7` and `V2,V1,V3,V4,V5,V6,V7,V9`
        Some(_) => Err(Fault::UnclearNames),
    }
}

/// The columns of a series that has most of eight names, in the order of their tags.
pub fn most_of_a_series(columns: &Columns<'_>) -> Option<Vec<Column>> {
    let with_tags = |tags: &'static str| {
        let members = move |series: Series<'_>| {
            Vec::from_iter(tags.chars().filter_map(|tag| series.column(tag)))
        };
        columns.series_with(tags).map(members)
    };
    with_tags(LETTERS).chain(with_tags(DIGITS)).find(|members| members.len() >= MOST_OF_EIGHT)
}

/// Whether the tags of those columns rise from left to right.
pub fn is_in_order(series: &[Column]) -> bool {
    series.iter().filter_map(|&column| only(column).ok()).is_sorted()
}

/// As in `G or H`, if most of A to H are there but not all.
pub fn missing_letters(columns: &Columns<'_>) -> Option<String> {
    let missing = LETTERS.matches(|tag| columns.bare_series().column(tag).is_none());
    let missing = Vec::from_iter(missing.map(str::to_uppercase));
    (MOST_OF_EIGHT..8).contains(&(8 - missing.len())).then(|| missing.join(" or "))
}

/// The columns of a series, if it has each of the eight `tags`.
fn whole(series: &Series<'_>, tags: &str) -> Result<Circles, Fault> {
    let all: Option<Vec<Column>> = tags.chars().map(|tag| series.column(tag)).collect();
    let Some(all) = all else { return Ok(None) };
    let all: Vec<usize> = all.into_iter().map(only).collect::<Result<_, _>>()?;
    Ok(all.try_into().ok())
}

fn only(column: Column) -> Result<usize, Fault> {
    match column {
        Column::At(index) => Ok(index),
        Column::Several => Err(Fault::NamedTwice),
    }
}
