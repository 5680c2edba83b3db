//! One program on one kind: its inputs and their times. Every answer is checked, and a program that
//! fails makes no more runs on the kind.

use std::rc::Rc;
use std::time::Duration;

use super::results::{OneCase, Times, Timing, Untimed};
use super::times::{self, Probe};
use crate::failure::Failure;
use crate::user_solver::batch::Batch;
use crate::user_solver::excuse::{Examined, examine};
use crate::user_solver::{FailedRun, Trial};

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    /// One of the user's solvers, by its index.
    Theirs(usize),
    /// This program.
    Ours,
}

/// Runs a side's program, with so much time beyond its time-out.
pub type RunSide<'a> = dyn Fn(Side, &Batch, Duration) -> Result<Trial, Failure> + 'a;

pub struct Entrant<'a> {
    side: Side,
    run_side: &'a RunSide<'a>,
    /// The smallest comes first.
    inputs: Vec<TimedBatch>,
    probe: Option<Probe>,
    untimed: Option<Untimed>,
    /// Its last failure on an earlier kind.
    earlier: Option<Untimed>,
}

/// One input of an entrant.
struct TimedBatch {
    batch: Rc<Batch>,
    /// The time of each run. There is at least one.
    seconds: Vec<f64>,
}

impl<'a> Entrant<'a> {
    pub fn new(side: Side, run_side: &'a RunSide<'a>, earlier: Option<Untimed>) -> Self {
        Self { side, run_side, inputs: Vec::new(), probe: None, untimed: None, earlier }
    }

    pub fn has_failed(&self) -> bool {
        self.untimed.is_some()
    }

    /// Whether it is one of the user's solvers, and has not failed.
    pub fn is_rival(&self) -> bool {
        self.side != Side::Ours && !self.has_failed()
    }

    pub fn input_count(&self) -> usize {
        self.inputs.len()
    }

    /// A larger size that it needs, if any.
    pub fn next_size(&self, count: Option<usize>) -> Option<usize> {
        let probe = self.probe.as_ref()?;
        match self.side {
            Side::Theirs(_) => probe.next_size(count),
            // `--count` is for the user's solvers. It would seldom be enough for ours.
            Side::Ours => probe.next_size(None),
        }
    }

    /// Makes the first run on an input that is larger than those so far.
    pub fn add(&mut self, batch: &Rc<Batch>) -> Result<(), Failure> {
        if let Some(elapsed) = self.run(batch)? {
            self.inputs.push(TimedBatch { batch: batch.clone(), seconds: vec![elapsed] });
            let start_up = self.probe.as_ref().map_or(elapsed, |probe| probe.start_up.min(elapsed));
            self.probe = Some(Probe { cases: batch.len(), elapsed, start_up });
        }
        Ok(())
    }

    /// Drops all its inputs with their times.
    pub fn discard_times(&mut self) {
        self.inputs.clear();
    }

    /// Drops the inputs of all other sizes.
    pub fn keep_sizes(&mut self, sizes: &[usize]) {
        self.inputs.retain(|input| sizes.contains(&input.batch.len()));
    }

    /// Makes one more run on the input with this index, if it has so many.
    pub fn repeat(&mut self, index: usize) -> Result<(), Failure> {
        let Some(input) = self.inputs.get(index) else { return Ok(()) };
        let batch = input.batch.clone();
        if let Some(elapsed) = self.run(&batch)? {
            self.inputs[index].seconds.push(elapsed);
        }
        Ok(())
    }

    /// From its run of a single case, and each run that can be told from that.
    pub fn one_case(&self) -> Vec<OneCase> {
        let Some((single, larger)) = self.inputs.split_first() else { return Vec::new() };
        let one_case = |TimedBatch { batch, seconds }: &TimedBatch| {
            let seconds = times::one_case(&single.seconds, seconds, batch.len())?;
            Some(OneCase { cases: batch.len(), seconds })
        };
        larger.iter().filter_map(one_case).collect()
    }

    /// Its times, where a whole run has so many cases.
    pub fn finish(self, cases: usize) -> Timing {
        if let Some(untimed) = self.untimed {
            return Err(untimed);
        }
        let one_case = self.one_case();
        let shared = self.inputs.into_iter().find(|input| input.batch.len() == cases);
        Ok(Times { cases, whole_run: shared.ok_or(Untimed::Alone)?.seconds, one_case })
    }

    /// The seconds of a run, unless it or an earlier one has failed.
    fn run(&mut self, batch: &Batch) -> Result<Option<f64>, Failure> {
        if self.has_failed() {
            return Ok(None);
        }
        let extra_time = self.probe.as_ref().map_or(0.0, |probe| probe.extra_time(batch.len()));
        let mut run = |batch: &Batch| {
            let extra_time = if batch.is_large() { extra_time } else { 0.0 };
            (self.run_side)(self.side, batch, Duration::from_secs_f64(extra_time))
        };
        let trial = run(batch)?;
        if trial.is_accepted() {
            return Ok(Some(trial.run.elapsed.as_secs_f64()));
        }
        if self.side == Side::Ours {
            return Err(Failure::NoVerdict(format!("our own run failed: {}", trial.verdict)));
        }
        let excused = match self.earlier {
            Some(Untimed::TooLarge(excused)) => Some(excused),
            _ => None,
        };
        self.untimed = if self.earlier == Some(Untimed::Failed(trial.verdict)) {
            // It is known to fail in this way, so there is no excuse to look for.
            self.earlier
        } else {
            let failed = FailedRun { batch: batch.clone(), trial };
            Some(match examine(failed, excused, &mut run)? {
                Examined::Wrong(failed) => Untimed::Failed(failed.trial.verdict),
                Examined::Excused(excused) => Untimed::TooLarge(excused),
            })
        };
        self.probe = None;
        Ok(None)
    }
}
