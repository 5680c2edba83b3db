//! Other systems than Linux do without what `linux.rs` adds.

use std::io;
use std::process::Child;

use rustix::process::Pid;

use super::super::Exit;

pub enum Lifeline {}

impl Lifeline {
    pub fn tie(_group: Pid) -> Option<Self> {
        None
    }
}

pub fn adopt_orphans() -> bool {
    false
}

pub fn any_child() -> Option<Pid> {
    None
}

pub fn peak_kib(_id: u32) -> Option<u64> {
    None
}

pub fn wait(mut child: Child) -> io::Result<Exit> {
    child.wait().map(Exit::now)
}
