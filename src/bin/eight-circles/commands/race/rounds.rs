//! Times one kind: finds the sizes of its runs, and then makes them in rounds.
//!
//! All programs share a run of a single case, and a whole run that suits the slowest solver. A faster one
//! goes on to a run that suits itself, so that its time of one case depends on no rival.

use std::borrow::{Borrow, BorrowMut};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::chance;
use super::entrant::{Entrant, RunSide, Side};
use super::results::Timing;
use crate::failure::Failure;
use crate::user_solver::batch::Batch;

/// A kind goes on for this long for each solver, within the limits on its rounds.
const KIND_TIME: Duration = Duration::from_secs(4);
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 101;

pub struct Race<'a> {
    pub run_side: &'a RunSide<'a>,
    /// How many solvers the user gave.
    pub solvers: usize,
    /// The timings of each kind that has ended.
    pub earlier: &'a [Vec<Timing>],
}

/// Makes an input of any size.
type Batches<'a> = dyn Fn(usize) -> Batch + 'a;

impl Race<'_> {
    /// Times whole runs on one input.
    pub fn as_it_is(&self, batch: Batch) -> Result<Vec<Timing>, Failure> {
        let start = Instant::now();
        let cases = batch.len();
        let mut entrants = self.entrants();
        add(&mut entrants, batch)?;
        self.rounds(entrants, cases, start)
    }

    /// Times whole runs of `count` cases, or of as many as suit the solvers, and also one case.
    pub fn sized(&self, batch: &Batches<'_>, count: Option<usize>) -> Result<Vec<Timing>, Failure> {
        let start = Instant::now();
        let mut entrants = self.entrants();
        if self.earlier.is_empty() {
            // The programs' files may not be in the cache, and a slow start would pass for the usual one.
            add(&mut entrants, batch(1))?;
            for entrant in &mut entrants {
                entrant.discard_times();
            }
        }

        let mut cases = 1;
        add(&mut entrants, batch(cases))?;
        while let Some(size) = next_shared_size(&entrants[..self.solvers], count) {
            cases = size;
            add(&mut entrants, batch(cases))?;
        }

        // With no rival, or a `count` that is plainly too small for a figure, more runs are no use.
        let wants_one_case =
            rivals(&entrants).any(|rival| count.is_none() || !rival.one_case().is_empty());
        let mut sizes = vec![cases];
        if wants_one_case {
            let (solvers, ours) = entrants.split_at_mut(self.solvers);
            sizes.push(1);
            sizes.extend(grow(solvers, batch, count)?);
            sizes.extend(grow(ours, batch, count)?);
        }
        for entrant in &mut entrants {
            entrant.keep_sizes(&sizes);
        }
        self.rounds(entrants, cases, start)
    }

    fn entrants(&self) -> Vec<Entrant<'_>> {
        let sides = (0..self.solvers).map(Side::Theirs).chain([Side::Ours]);
        let failure = |program: usize| {
            self.earlier.iter().rev().find_map(|timings| timings[program].as_ref().err().copied())
        };
        let entrant = |(program, side)| Entrant::new(side, self.run_side, failure(program));
        sides.enumerate().map(entrant).collect()
    }

    /// The runs that found the sizes count as the first round.
    fn rounds(
        &self,
        mut entrants: Vec<Entrant<'_>>,
        cases: usize,
        start: Instant,
    ) -> Result<Vec<Timing>, Failure> {
        let inputs = entrants.iter().map(Entrant::input_count).max().unwrap_or(0);
        for round in 1..MOST_ROUNDS {
            let rivals = rivals(&entrants).count();
            if rivals == 0 || is_enough(round, start.elapsed(), rivals) {
                break;
            }
            for input in 0..inputs {
                for program in order(entrants.len(), round) {
                    entrants[program].repeat(input)?;
                }
            }
        }
        if rivals(&entrants).count() == 0 {
            // The rounds were cut short, so our own times would say little.
            entrants[self.solvers].discard_times();
        }
        Ok(entrants.into_iter().map(|entrant| entrant.finish(cases)).collect())
    }
}

fn rivals<'a>(entrants: &'a [Entrant<'a>]) -> impl Iterator<Item = &'a Entrant<'a>> {
    entrants.iter().filter(|entrant| entrant.is_rival())
}

/// Gives them all one more input, and makes the first runs on it.
fn add<'a>(entrants: &mut [impl BorrowMut<Entrant<'a>>], batch: Batch) -> Result<(), Failure> {
    let batch = Rc::new(batch);
    entrants.iter_mut().try_for_each(|entrant| entrant.borrow_mut().add(&batch))
}

/// A shared run grows only as far as each of them wants.
fn next_shared_size<'a>(
    entrants: &[impl Borrow<Entrant<'a>>],
    count: Option<usize>,
) -> Option<usize> {
    let running = entrants.iter().map(Borrow::borrow).filter(|entrant| !entrant.has_failed());
    let sizes: Option<Vec<_>> = running.map(|entrant| entrant.next_size(count)).collect();
    sizes?.into_iter().min()
}

/// Gives larger runs to those that need them, and returns their sizes. They share each as they do the
/// whole run, so that two solvers of like speed always meet on the same cases.
fn grow(
    entrants: &mut [Entrant<'_>],
    batch: &Batches<'_>,
    count: Option<usize>,
) -> Result<Vec<usize>, Failure> {
    let mut growing = Vec::from_iter(entrants);
    let mut sizes = Vec::new();
    loop {
        growing.retain(|entrant| entrant.next_size(count).is_some());
        let mut largest = None;
        while let Some(size) = next_shared_size(&growing, count) {
            add(&mut growing, batch(size))?;
            largest = Some(size);
        }
        let Some(largest) = largest else { return Ok(sizes) };
        sizes.push(largest);
    }
}

/// Whether a kind may end after so many rounds.
pub fn is_enough(rounds: usize, elapsed: Duration, rivals: usize) -> bool {
    let fewest = if rivals > 1 { chance::ROUNDS_FOR_A_CALL } else { FEWEST_ROUNDS };
    rounds >= fewest && elapsed > KIND_TIME * rivals as u32
}

/// A time depends on what ran just before it. So the order rotates, and after each full turn it is
/// reversed, or each program would always follow the same one.
fn order(programs: usize, round: usize) -> Vec<usize> {
    let mut order = Vec::from_iter(0..programs);
    let full_turns = round / programs;
    if full_turns % 2 == 1 {
        order.reverse();
    }
    order.rotate_left(round % programs);
    order
}
