//! The game of docs/firmware.md, as it is printed there.

use std::collections::HashSet;
use std::fs;

use crate::export::{STRICT, compile, export};
use crate::{Run, generated, pipe, search};

include!("advise.rs");

const MANUAL: &str = include_str!("../../../docs/firmware.md");

type Board = [u8; 8];

/// Every deal that has a solution, with no move, every move and every two moves.
fn games() -> Vec<(Board, Board)> {
    let moves = |board: Board| {
        let empty = (0..8).filter(move |&circle| board[circle] == 0);
        empty.flat_map(move |circle| (1..=8).map(move |digit| with(board, circle, digit)))
    };
    let deals = [generated("--all --kind unique"), generated("--all --kind ambiguous")].concat();
    assert_eq!(deals.len(), 991);
    let mut games = Vec::new();
    for deal in deals {
        let boards = [deal].into_iter().chain(moves(deal)).chain(moves(deal).flat_map(moves));
        games.extend(boards.map(|board| (deal, board)));
    }
    games
}

fn with(mut board: Board, circle: usize, digit: u8) -> Board {
    board[circle] = digit;
    board
}

fn advice((deal, board): (Board, Board)) -> Advice {
    advise(Puzzle::new(deal).unwrap(), Puzzle::new(board).unwrap())
}

#[test]
fn the_recipe_in_rust_makes_a_playable_game() {
    assert!(MANUAL.contains(include_str!("advise.rs")));
    for game @ (deal, board) in games() {
        let solutions = search::solutions(board);
        match advice(game) {
            Advice::Wrong(lights) => {
                let forced = search::player::hint(&search::solutions(deal)).unwrap();
                let may_be_wrong = |circle: usize| ![0, forced[circle]].contains(&board[circle]);
                assert!(solutions.is_empty() && lights != 0, "{game:?}");
                assert!((0..8).all(|circle| lights >> circle & 1 == 0 || may_be_wrong(circle)));
            }
            Advice::Move { circle, digit } => {
                let forced = search::player::hint(&solutions).unwrap();
                assert!(board[circle] == 0 && solutions.iter().any(|one| one[circle] == digit));
                assert!(forced[circle] == digit || forced == board, "{game:?}");
            }
            Advice::Won => assert_eq!(solutions, [board]),
        }
    }
}

#[test]
fn every_new_deal_is_unique() {
    let deals = HashSet::<_>::from_iter((0..=255).map(|number| new_deal(number).to_array()));
    assert_eq!(deals.len(), 16);
    assert!(deals.into_iter().all(|deal| search::kind(deal) == "unique"));
}

#[test]
#[ignore = "needs gcc, avr-gcc and SDCC"]
fn the_recipe_in_c_gives_the_same_advice() {
    let blocks = MANUAL.split("```c\n").skip(1);
    let examples = String::from_iter(blocks.map(|rest| rest.split_once("```").unwrap().0));
    let directory = export("c-header", "eight_circles.h");
    let write = |name, text: &str| fs::write(directory.path().join(name), text).unwrap();
    write("examples.h", &examples);
    write("manual.c", include_str!("../header/manual.c"));
    write("small.c", &(examples + "struct game game;\nint main(void) { return advise(&game); }\n"));
    compile(&directory, "sdcc -mmcs51 --Werror --iram-size 128 small.c");
    compile(&directory, &format!("avr-gcc -mmcu=attiny85 {STRICT} -Wconversion small.c"));
    let program = compile(&directory, &format!("gcc {STRICT} -std=c99 manual.c"));

    let games = games();
    let input = Vec::from_iter(games.iter().flat_map(|&(deal, board)| [deal, board]).flatten());
    let deals = (0..=255).map(|number| format!("{}\n", new_deal(number)));
    let out = deals.chain(games.into_iter().map(|game| format!("{:?}\n", advice(game)))).collect();
    assert!(pipe(program, input) == Run { status: 0, out, err: String::new() });
}
