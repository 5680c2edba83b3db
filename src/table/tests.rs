use super::bytes::Bytes;
use super::*;

#[test]
fn the_set_holds_the_solutions_in_order() {
    assert!(rows().map(unpack).eq(SOLUTIONS));
    assert!(rows().all(|row| TABLE.contains(&row)));
}

/// `tests/library.rs` proves the form that this target uses against a search.
#[test]
fn both_forms_agree_on_every_puzzle() {
    for number in 0..9u32.pow(8) {
        let values = core::array::from_fn(|i| (number / 9u32.pow(i as u32) % 9) as u8);
        let givens = Givens::checked(values).unwrap();
        let bytes = Bytes::checked(values).unwrap();
        assert_eq!(givens, bytes.into());
        assert_eq!((givens.to_array(), givens.filter()), (values, bytes.filter()));
    }
}

/// A 64-bit target drops the mask of a result, so `tests/library.rs` does not see it.
#[test]
fn a_hint_and_the_culprits_have_the_mask_of_their_digits() {
    for (row, subset) in SOLUTIONS.into_iter().flat_map(|row| (0..256).map(move |bits| (row, bits)))
    {
        for first in 0..=8 {
            let mut values = core::array::from_fn(|i| row[i] * (subset >> i & 1) as u8);
            values[0] = first;
            let givens = Givens::unchecked(values);
            let found = givens.hint().xor(givens.culprits()).unwrap();
            assert_eq!(found, Givens::unchecked(found.to_array()));
        }
    }
}

#[test]
fn both_forms_name_the_first_value_above_8() {
    for (circle, value) in (0..8).flat_map(|circle| (9..=255).map(move |v| (circle, v))) {
        for (earlier, later) in [(0, 0), (8, 8), (8, 9), (0, 255)] {
            let mut values = [earlier; 8];
            values[circle..].fill(later);
            values[circle] = value;
            assert_eq!(Givens::checked(values).err(), Some(circle));
            assert_eq!(Bytes::checked(values).err(), Some(circle));
        }
    }
}
