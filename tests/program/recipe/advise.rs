use eight_circles::Puzzle;

#[derive(Debug, PartialEq)]
enum Advice {
    /// A bit for each circle to light, with bit 0 for A.
    Wrong(u8),
    Move {
        circle: usize,
        digit: u8,
    },
    Won,
}

fn advise(deal: Puzzle, board: Puzzle) -> Advice {
    if let Some(culprits) = board.culprits() {
        let mut lights = 0;
        for circle in 0..8 {
            if culprits.to_array()[circle] != 0 && deal.to_array()[circle] == 0 {
                lights |= 1 << circle;
            }
        }
        return Advice::Wrong(lights);
    }
    // A digit that is forced comes before one from any solution.
    for next in board.hint().into_iter().chain(board.solutions().map(Puzzle::from)) {
        for (circle, digit) in next.to_array().into_iter().enumerate() {
            if digit != board.to_array()[circle] {
                return Advice::Move { circle, digit };
            }
        }
    }
    Advice::Won
}
