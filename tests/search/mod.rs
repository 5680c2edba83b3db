//! The oracle: a depth-first search that knows the grid's geometry and nothing of the crate.

pub mod player;

/// A to H on a grid of 4 rows and 3 columns without its corners.
const CELLS: [(i8, i8); 8] = [(0, 1), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2), (3, 1)];

/// Whether two circles repeat a digit, or are a king's move apart and consecutive.
pub fn clash(board: [u8; 8], a: usize, b: usize) -> bool {
    let touch = (CELLS[a].0 - CELLS[b].0).abs() <= 1 && (CELLS[a].1 - CELLS[b].1).abs() <= 1;
    a != b && board[a] != 0 && board[b] != 0 && board[a].abs_diff(board[b]) <= u8::from(touch)
}

pub fn obeys_rules(board: [u8; 8]) -> bool {
    (0..8).all(|a| (0..a).all(|b| !clash(board, a, b)))
}

/// In lexicographic order.
pub fn solutions(mut board: [u8; 8]) -> Vec<[u8; 8]> {
    if !obeys_rules(board) {
        return Vec::new();
    }
    let Some(empty) = board.iter().position(|&value| value == 0) else { return vec![board] };
    let fill = |digit| {
        board[empty] = digit;
        solutions(board)
    };
    (1..=8).flat_map(fill).collect()
}

pub fn kind(board: [u8; 8]) -> &'static str {
    match solutions(board).len() {
        1 => "unique",
        2.. => "ambiguous",
        0 if obeys_rules(board) => "impossible",
        0 => "conflicting",
    }
}

/// The board at this place in the lexicographic order of all 9^8.
pub fn numbered(number: u32) -> [u8; 8] {
    std::array::from_fn(|circle| (number / 9u32.pow(7 - circle as u32) % 9) as u8)
}
