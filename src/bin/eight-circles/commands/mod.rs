//! A module for each command.

pub mod answer;
pub mod check;
pub mod export;
pub mod generate;
pub mod race;
pub mod solve;
