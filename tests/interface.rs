//! A user's program against the whole public interface. A change that breaks it must be a gain for
//! users, and needs an upgrade step in CHANGELOG.md.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use eight_circles::{Answer, Conflict, Judge, JudgeError, Printer, Puzzle, PuzzleError, Solution};

const VALUES: [u8; 8] = [7, 3, 1, 4, 5, 8, 0, 0];
const DIGITS: [u8; 8] = [7, 3, 1, 4, 5, 8, 6, 2];

/// What the compiler gives a type unasked, and what a private field can take away.
trait Plain: Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

fn is_key<T: Plain + Copy + Debug + Display + Eq + Hash>() {}
fn is_error<T: Plain + Copy + Eq + Error>() {}
fn has_default<T: Plain + Debug + Default>() {}
fn is_ordered<T: Ord>() {}
fn listed<T>(items: impl Iterator<Item = T> + Plain) -> Vec<T> {
    items.collect()
}

type Feed<const N: usize> =
    for<'a> fn(&mut Judge, &mut &[u8], &'a mut [u8; N]) -> Result<&'a [u8], JudgeError>;

// These are checked when the file is compiled.
const _: &[fn()] = &[
    is_key::<Puzzle>,
    is_key::<Solution>,
    is_key::<Answer>,
    is_key::<Conflict>,
    is_error::<PuzzleError>,
    is_error::<JudgeError>,
    has_default::<Puzzle>,
    has_default::<Judge>,
    has_default::<Printer>,
    is_ordered::<Solution>,
];
const _: fn([u8; 8]) -> Result<Puzzle, PuzzleError> = Puzzle::new;
const _: fn([u8; 8]) -> Result<Puzzle, PuzzleError> = Puzzle::try_from;
const _: fn(&str) -> Result<Puzzle, PuzzleError> = Puzzle::from_str;
const _: fn(Solution) -> Puzzle = Puzzle::from;
const _: fn(Puzzle) -> Answer = Puzzle::solve;
const _: fn(Puzzle) -> Option<Puzzle> = Puzzle::hint;
const _: fn(Puzzle) -> Option<Puzzle> = Puzzle::culprits;
const _: fn(Puzzle) -> [u8; 8] = Puzzle::to_array;
const _: fn(Solution) -> [u8; 8] = Solution::to_array;
const _: fn(Solution) -> [u8; 8] = <[u8; 8]>::from;
const _: fn(Conflict) -> [usize; 2] = Conflict::circles;
const _: &[u8] = Judge::END;
const _: Feed<64> = Judge::feed;
const _: Feed<8192> = Judge::feed;
const _: fn(&Judge) -> bool = Judge::is_done;
const _: fn(&Judge) -> u64 = Judge::answered;
const _: fn(&Judge) -> u64 = Judge::line;
const _: fn(&JudgeError) -> Option<u64> = JudgeError::line;
const _: fn(&mut &[u8], &mut [Puzzle]) -> usize = eight_circles::read_plain_lines;
const _: for<'a> fn(&mut Printer, &mut &[Puzzle], &'a mut [u8; 64]) -> &'a [u8] = Printer::print;
const _: Printer = Printer::new();

/// It has no destructor and needs no start-up code.
static JUDGE: Judge = Judge::new();
const _: () = assert!(!std::mem::needs_drop::<Judge>());

const PUZZLE: Puzzle = match Puzzle::new(VALUES) {
    Ok(puzzle) => puzzle,
    Err(_) => panic!(),
};

/// An answer has these three variants, and no more.
const fn digits(answer: Answer) -> Option<[u8; 8]> {
    match answer {
        Answer::Unique(solution) => Some(solution.to_array()),
        Answer::NoAnswer | Answer::NotUnique => None,
    }
}

const fn first_circle(conflict: Conflict) -> usize {
    conflict.circles()[0]
}

#[test]
fn constants_are_made_read_and_matched() {
    const NONE: Answer = Answer::NoAnswer;
    assert_eq!(const { PUZZLE.to_array() }, VALUES);
    assert_eq!(digits(PUZZLE.solve()), Some(DIGITS));
    assert!(matches!("73145800".parse(), Ok(PUZZLE)));
    assert!(!matches!(PUZZLE.solve(), NONE));
}

#[test]
fn the_iterators_borrow_nothing() {
    let solutions: Vec<Solution> = listed(PUZZLE.solutions());
    assert_eq!(Answer::Unique(solutions[0]), PUZZLE.solve());
    let conflicts: Vec<Conflict> = listed(Puzzle::from_str("00000340").unwrap().conflicts());
    assert_eq!(first_circle(conflicts[0]), 5);
}

/// `repr(align)` on one of these types, or on a struct inside it, would be error E0588.
#[test]
fn a_packed_struct_holds_every_type() {
    #[repr(C, packed)]
    struct Record {
        id: u8,
        puzzle: Puzzle,
        solution: Solution,
        answer: Answer,
        conflict: Conflict,
        puzzle_error: PuzzleError,
        judge: Judge,
        judge_error: JudgeError,
    }

    let record = Record {
        id: 1,
        puzzle: PUZZLE,
        solution: PUZZLE.solutions().next().unwrap(),
        answer: PUZZLE.solve(),
        conflict: Puzzle::new([1; 8]).unwrap().conflicts().next().unwrap(),
        puzzle_error: Puzzle::new([9; 8]).unwrap_err(),
        judge: JUDGE.clone(),
        judge_error: Judge::default().feed(&mut &b"x"[..], &mut [0; 64]).unwrap_err(),
    };
    let Record { id, puzzle, solution, answer, conflict, puzzle_error, judge, judge_error } =
        record;
    assert_eq!((id, puzzle, solution.to_array()), (1, PUZZLE, DIGITS));
    assert_eq!((answer, conflict.circles()), (Answer::Unique(solution), [0, 1]));
    assert_eq!(Err(puzzle_error), Puzzle::new([9; 8]));
    assert_eq!((judge.line(), judge_error.line()), (1, Some(1)));
}

#[test]
fn a_judge_answers_a_file() {
    let mut judge = JUDGE.clone();
    let mut answers = Vec::new();
    for mut piece in [&b"1\n7 3 1 4 5 8 0 0"[..], Judge::END] {
        while !piece.is_empty() {
            answers.extend_from_slice(judge.feed(&mut piece, &mut [0; 64]).unwrap());
        }
    }
    assert!(judge.is_done());
    assert_eq!(answers, b"Case 1: 7 3 1 4 5 8 6 2\n");
}

/// A warning that is expected and does not come is itself one, and CI denies it.
#[test]
fn a_result_that_is_the_whole_point_must_be_used() {
    macro_rules! each_warns {
        ($($call:expr),+ $(,)?) => {$(
            #[expect(unused_must_use)]
            $call;
        )+};
    }
    let puzzle = Puzzle::default();
    let mut puzzles = &[puzzle][..];
    each_warns!(
        eight_circles::read_plain_lines(&mut &b""[..], &mut []),
        eight_circles::Printer::new().print(&mut puzzles, &mut [0; 64]),
        Puzzle::new([0; 8]),
        puzzle.solve(),
        puzzle.solutions(),
        puzzle.hint(),
        puzzle.culprits(),
        puzzle.conflicts(),
        puzzle.to_array(),
    );
    assert!(puzzles.is_empty());
}
