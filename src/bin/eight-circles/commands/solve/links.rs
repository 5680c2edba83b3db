//! Says from the links why a circle can hold only some digits. The tests prove each sentence.

use crate::letter::letter;

const C_AND_H: &str = "\
C is linked to every circle but H, so its digit can have only one
consecutive digit, which goes in H.";

const F_AND_A: &str = "\
F is linked to every circle but A, so its digit can have only one
consecutive digit, which goes in A.";

const SIDES: &str = "\
C and F are each linked to every circle but one, so they take 1 and 8,
the digits with only one consecutive digit. Those, 2 and 7, go in A and H.";

pub fn explain(circle: usize) -> String {
    match letter(circle) {
        'C' => format!("{C_AND_H}\nSo C can hold only 1 or 8."),
        'H' => format!("{C_AND_H}\nSo C is 1 or 8, and H can hold only 2 or 7."),
        'F' => format!("{F_AND_A}\nSo F can hold only 1 or 8."),
        'A' => format!("{F_AND_A}\nSo F is 1 or 8, and A can hold only 2 or 7."),
        side => format!("{SIDES}\nSo {side} can hold only 3, 4, 5 or 6."),
    }
}
