// What a contestant may have above any code.
#![allow(dead_code, unused_imports, unused_macros)]

use std::cmp::{max, min};
use std::collections::*;
use std::fmt::Result;
use std::io::{self, BufRead, BufReader, Read, Stdin, Write};
use std::process::{self, exit};

const TABLE: [u8; 8] = [0; 8];

macro_rules! input {
    () => {};
}

fn answer() {}
