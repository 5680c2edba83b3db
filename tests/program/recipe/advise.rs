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

/// Takes a number that was drawn at random.
fn new_deal(number: u8) -> Puzzle {
    const SIDES: [usize; 4] = [1, 3, 4, 6];
    let mut values = [0; 8];
    values[SIDES[usize::from(number % 4)]] = 3 + number / 4 % 4;
    Puzzle::new(values).unwrap()
}

fn advise(deal: Puzzle, board: Puzzle) -> Advice {
    if let Some(culprits) = board.culprits() {
        let forced = deal.hint().unwrap_or_default().to_array();
        let mut lights = 0;
        for (circle, digit) in culprits.to_array().into_iter().enumerate() {
            if digit != 0 && digit != forced[circle] {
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
