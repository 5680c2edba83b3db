//! The puzzles from one read of the source, gathered to be handed on together.

use eight_circles::{Puzzle, read_plain_lines};

use super::Sink;
use super::error::{Error, Result};
use super::pattern::Example;
use super::source::{READ, Source};

pub struct Collector<'a> {
    sink: Sink<'a>,
    /// The first `len` wait to be handed on. The rest are room for the fast paths, which is made only once.
    slots: Vec<Puzzle>,
    len: usize,
    /// How many cases have been read in all, and how many may be.
    pub cases: u64,
    pub most: u64,
}

impl<'a> Collector<'a> {
    pub fn new(sink: Sink<'a>) -> Self {
        Self { sink, slots: Vec::new(), len: 0, cases: 0, most: u64::MAX }
    }

    #[inline]
    pub fn extend(&mut self, puzzles: &[Puzzle]) {
        self.room(puzzles.len()).copy_from_slice(puzzles);
        self.keep(puzzles.len());
    }

    /// Takes plain lines, if they `may_be_plain`, or else lines like the `example`. Returns false if
    /// neither fast path took any.
    #[inline]
    pub fn take(&mut self, source: &mut Source, may_be_plain: bool, example: &Example) -> bool {
        let mut rest = source.lines();
        // A case takes at least a byte for each circle.
        let most = (self.most - self.cases).min(rest.len().min(READ) as u64 / 8);
        let room = self.room(most as usize);
        let mut cases = if may_be_plain { read_plain_lines(&mut rest, room) } else { 0 };
        if cases == 0 {
            cases = example.read(&mut rest, room);
        }
        source.skip(source.lines().len() - rest.len(), cases as u64);
        self.keep(cases);
        cases > 0
    }

    pub fn hand_on(&mut self) -> Result<()> {
        (self.sink)(&self.slots[..std::mem::take(&mut self.len)]).map_err(Error::Sink)
    }

    #[inline]
    fn room(&mut self, cases: usize) -> &mut [Puzzle] {
        if self.slots.len() < self.len + cases {
            self.slots.resize(self.len + cases, Puzzle::default());
        }
        &mut self.slots[self.len..][..cases]
    }

    fn keep(&mut self, cases: usize) {
        self.len += cases;
        self.cases += cases as u64;
    }
}
