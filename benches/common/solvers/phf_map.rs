//! Looks a puzzle up among all that have a solution, as `phf::Map` would, with phf's own generator
//! and hash.

use super::board::Outcome;

pub fn solver() -> impl Fn([u8; 8]) -> Outcome {
    let solvable = super::solvable();
    let keys: Vec<u64> = solvable.iter().map(|entry| u64::from_le_bytes(entry.0)).collect();
    let state = phf_generator::generate_hash(&keys);
    let entries: Vec<_> = state.map.iter().map(|&index| (keys[index], solvable[index].1)).collect();

    move |board| {
        let key = u64::from_le_bytes(board);
        let hashes = phf_shared::hash(&key, &state.key);
        match entries[phf_shared::get_index(&hashes, &state.disps, entries.len()) as usize] {
            (found, outcome) if found == key => outcome,
            _ => Outcome::NoAnswer,
        }
    }
}
