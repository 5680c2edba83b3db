//! Finds the size of a row's runs, and makes them in alternating rounds. Every answer is checked.

use std::ops::RangeInclusive;
use std::ptr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::times::{self, Row, Runs};
use crate::failure::Failure;
use crate::user_solver::batch::Batch;
use crate::user_solver::narrow::{Failed, Finding, narrow};
use crate::user_solver::{Solver, TEN};

/// A row's rounds go on for this long, but no fewer and no more than these.
const ROW_TIME: Duration = Duration::from_secs(4);
const ROUNDS: RangeInclusive<usize> = 3..=101;

pub struct Race<'a> {
    pub them: &'a Solver,
    pub us: &'a Solver,
}

/// One program on one input.
struct Entry<'a> {
    solver: &'a Solver,
    batch: Rc<Batch>,
    /// What a run of more than ten cases gets beyond the time-out.
    extra_time: Duration,
    runs: Runs,
}

/// Why a row ends without times.
enum Halt {
    Untimed(Row),
    Failure(Failure),
}

/// Makes an input of any size.
type Batches<'a> = dyn Fn(usize) -> Batch + 'a;

impl<'a> Race<'a> {
    /// Times whole runs on one input.
    pub fn as_it_is(&self, batch: Batch) -> Result<Row, Failure> {
        let batch = Rc::new(batch);
        let [mut theirs, mut ours] = [self.them, self.us].map(|one| Entry::new(one, batch.clone()));
        let outcome = self.alternate(&mut [&mut theirs, &mut ours]);
        let timed = Row::Timed { theirs: theirs.runs, ours: ours.runs, one_case: None };
        outcome.map(|()| timed).or_else(Halt::into_row)
    }

    /// Times whole runs of `count` cases, or of as many as suit the solver, and also one case.
    pub fn sized(&self, batch: &Batches<'_>, count: Option<usize>) -> Result<Row, Failure> {
        self.try_sized(batch, count).or_else(Halt::into_row)
    }

    fn try_sized(&self, batch: &Batches<'_>, count: Option<usize>) -> Result<Row, Halt> {
        let [mut their_one, mut theirs] = self.grow(self.them, batch, count)?;
        let mut ours = Entry::new(self.us, theirs.batch.clone());
        // If `count` is plainly too small for a figure, our own large runs are not needed.
        if count.is_some() && theirs.runs.one_case(&their_one.runs).is_none() {
            self.alternate(&mut [&mut theirs, &mut ours])?;
            return Ok(Row::Timed { theirs: theirs.runs, ours: ours.runs, one_case: None });
        }
        let [mut our_one, mut our_many] = self.grow(self.us, batch, None)?;
        self.alternate(&mut [&mut their_one, &mut theirs, &mut ours, &mut our_one, &mut our_many])?;
        let their_case = theirs.runs.one_case(&their_one.runs);
        let one_case = their_case.zip(our_many.runs.one_case(&our_one.runs)).map(Into::into);
        Ok(Row::Timed { theirs: theirs.runs, ours: ours.runs, one_case })
    }

    /// A run of a single case, and one that has grown from ten cases to its size. Each is made once.
    fn grow(
        &self,
        solver: &'a Solver,
        batch: &Batches<'_>,
        count: Option<usize>,
    ) -> Result<[Entry<'a>; 2], Halt> {
        let entry = |size| Entry::new(solver, Rc::new(batch(size)));
        let (mut single, mut many) = (entry(1), entry(count.map_or(TEN, |count| count.min(TEN))));
        let start_up = self.run(&mut single)?;
        loop {
            let (size, elapsed) = (many.runs.cases, self.run(&mut many)?);
            let next = times::next_size(size, elapsed, start_up, count);
            let extra_time = times::extra_time(next as f64 / size as f64, elapsed, start_up);
            let extra_time = Duration::from_secs_f64(extra_time);
            if next == size {
                return Ok([single, Entry { extra_time, ..many }]);
            }
            many = Entry { extra_time, ..entry(next) };
        }
    }

    /// A run that an entry has had already counts as its first round.
    fn alternate(&self, entries: &mut [&mut Entry<'_>]) -> Result<(), Halt> {
        let start = Instant::now();
        for round in 0..*ROUNDS.end() {
            if round >= *ROUNDS.start() && start.elapsed() > ROW_TIME {
                break;
            }
            for entry in entries.iter_mut().filter(|entry| entry.runs.seconds.len() == round) {
                self.run(entry)?;
            }
            // A time depends on what ran just before it.
            entries.reverse();
        }
        Ok(())
    }

    /// Makes one more run, and returns its seconds.
    fn run(&self, entry: &mut Entry<'_>) -> Result<f64, Halt> {
        let mut run = |batch: &Batch| {
            let extra_time = if batch.len() > TEN { entry.extra_time } else { Duration::ZERO };
            let time = entry.solver.timeout.saturating_add(extra_time);
            entry.solver.run(batch, time).map_err(Halt::Failure)
        };
        let trial = run(&entry.batch)?;
        if trial.is_accepted() {
            let seconds = trial.run.elapsed.as_secs_f64();
            entry.runs.seconds.push(seconds);
            return Ok(seconds);
        }
        if ptr::eq(entry.solver, self.us) {
            let message = format!("our own run failed: {}", trial.verdict);
            return Err(Halt::Failure(Failure::NoVerdict(message)));
        }
        let failed = Failed { start: 0, batch: Batch::clone(&entry.batch), trial };
        Err(Halt::Untimed(match narrow(failed, &mut run)? {
            Finding::Wrong(failed) => Row::Failed(failed.trial.verdict),
            Finding::PartsPass(_) => Row::OnlyTens,
        }))
    }
}

impl<'a> Entry<'a> {
    fn new(solver: &'a Solver, batch: Rc<Batch>) -> Self {
        let runs = Runs { cases: batch.len(), seconds: Vec::new() };
        Self { solver, batch, extra_time: Duration::ZERO, runs }
    }
}

impl Halt {
    fn into_row(self) -> Result<Row, Failure> {
        match self {
            Self::Untimed(row) => Ok(row),
            Self::Failure(failure) => Err(failure),
        }
    }
}
