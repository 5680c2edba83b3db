//! Looks a puzzle up among all that have a solution, as `phf::Map` would, with phf's own generator
//! and hash.

use phf_generator::HashState;

use super::board::Outcome;

pub struct PerfectHash {
    state: HashState,
    entries: Vec<(u64, Outcome)>,
}

impl PerfectHash {
    pub fn new(solvable: &[([u8; 8], Outcome)]) -> Self {
        let keys: Vec<u64> = solvable.iter().map(|entry| u64::from_le_bytes(entry.0)).collect();
        let state = phf_generator::generate_hash(&keys);
        let entries = state.map.iter().map(|&index| (keys[index], solvable[index].1)).collect();
        Self { state, entries }
    }

    pub fn solve(&self, board: [u8; 8]) -> Outcome {
        let key = u64::from_le_bytes(board);
        let hashes = phf_shared::hash(&key, &self.state.key);
        let index = phf_shared::get_index(&hashes, &self.state.disps, self.entries.len());
        match self.entries[index as usize] {
            (found, outcome) if found == key => outcome,
            _ => Outcome::NoAnswer,
        }
    }
}
