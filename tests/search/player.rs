//! What a player is told, worked out from the search alone. A mask has bit 0 for A.

use std::sync::LazyLock;

use super::{clash, solutions};

/// For each circle and its value, and each other circle and its value, whether a search fails.
static IS_LOST: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let is_lost = |index: usize| {
        let mut board = [0; 8];
        for given in [index / 72, index % 72] {
            board[given / 9] = (given % 9) as u8;
        }
        solutions(board).is_empty()
    };
    (0..72 * 72).map(is_lost).collect()
});

pub fn hint(solutions: &[[u8; 8]]) -> Option<[u8; 8]> {
    let first = solutions.first()?;
    let is_agreed = |circle: usize| solutions.iter().all(|one| one[circle] == first[circle]);
    Some(std::array::from_fn(|circle| if is_agreed(circle) { first[circle] } else { 0 }))
}

/// The lowest mask of one given that has no solution, or else of two, or else 0.
pub fn culprits(board: [u8; 8]) -> u8 {
    let given = |circle: usize| 9 * circle + usize::from(board[circle]);
    let mut sets = (0..8).map(|a| (a, a)).chain((0..8).flat_map(|b| (0..b).map(move |a| (a, b))));
    sets.find(|&(a, b)| IS_LOST[72 * given(a) + given(b)]).map_or(0, |(a, b)| 1 << a | 1 << b)
}

pub fn conflicts(board: [u8; 8]) -> u8 {
    let mut mask = 0;
    for b in 0..8 {
        for a in 0..b {
            mask |= u8::from(clash(board, a, b)) * (1 << a | 1 << b);
        }
    }
    mask
}
