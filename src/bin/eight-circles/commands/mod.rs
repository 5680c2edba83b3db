//! A module for each command.

pub mod answer;
pub mod export;
pub mod generate;
pub mod solve;
