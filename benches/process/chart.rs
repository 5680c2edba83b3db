//! Draws the README's chart. It has no background, and colours that read on white and on black.

use std::path::Path;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::Result;
use crate::contenders::{C_EXPORT, OURS, RUST_EXPORT, STATIC, TINY};

const GREY: RGBColor = RGBColor(0x76, 0x7c, 0x85);
const BLUE: RGBColor = RGBColor(0x2a, 0x7d, 0xe1);

// Factors, since the scale is logarithmic.
const ROOM_BEFORE_FASTEST: f64 = 1.5;
const ROOM_AFTER_SLOWEST: f64 = 2.5;

/// `medians` has each program's seconds for a million cases, fastest first.
pub fn draw(path: &Path, medians: &[(&str, f64)]) -> Result<()> {
    let millis = |row: usize| medians[row].1 * 1e3;
    let left = millis(0) / ROOM_BEFORE_FASTEST;
    let right = millis(medians.len() - 1) * ROOM_AFTER_SLOWEST;
    let font = |colour| ("sans-serif", 18).into_font().color(colour);

    let page = SVGBackend::new(path, (860, 100 + 30 * medians.len() as u32)).into_drawing_area();
    let mut chart = ChartBuilder::on(&page)
        .caption("One million cases, whole process (less is better)", font(&GREY))
        .margin(10)
        .margin_left(340)
        .x_label_area_size(50)
        .build_cartesian_2d((left..right).log_scale(), medians.len() as f64..0.0)?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .light_line_style(GREY.mix(0.12))
        .bold_line_style(GREY.mix(0.4))
        .axis_style(GREY)
        .label_style(font(&GREY))
        .x_label_formatter(&|millis| format!("{millis:.0}"))
        .x_desc("milliseconds, log scale")
        .draw()?;

    for (row, &(name, _)) in medians.iter().enumerate() {
        let colour =
            if [OURS, STATIC, TINY, C_EXPORT, RUST_EXPORT].contains(&name) { &BLUE } else { &GREY };
        let label = |side| font(colour).pos(Pos::new(side, VPos::Center));
        let y = row as f64 + 0.5;
        let name =
            EmptyElement::at((left, y)) + Text::new(name.to_owned(), (-10, 0), label(HPos::Right));
        let dot = EmptyElement::at((millis(row), y))
            + Circle::new((0, 0), 6, colour.filled())
            + Text::new(format!("{:.0}", millis(row)), (12, 0), label(HPos::Left));
        let stem = PathElement::new([(left, y), (millis(row), y)], colour.mix(0.5));
        chart.plotting_area().draw(&name)?;
        chart.plotting_area().draw(&stem)?;
        chart.plotting_area().draw(&dot)?;
    }
    Ok(page.present()?)
}
