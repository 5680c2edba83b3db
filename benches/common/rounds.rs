//! Times rivals in alternation, so that the machine's noise hits them alike.

use super::spread::Spread;

/// The seconds that each of `rivals` takes in each round, given a way to time one of them.
pub fn alternate<E>(
    rounds: usize,
    rivals: usize,
    mut time: impl FnMut(usize) -> Result<f64, E>,
) -> Result<Vec<Vec<f64>>, E> {
    let mut seconds = vec![Vec::new(); rivals];
    let mut order = Vec::from_iter(0..rivals);
    let mut random = oorandom::Rand32::new(0);
    for _ in 0..rounds {
        // Shuffled, since a time depends on what ran just before it.
        order.sort_by_cached_key(|_| random.rand_u32());
        for &rival in &order {
            seconds[rival].push(time(rival)?);
        }
    }
    Ok(seconds)
}

pub fn warn_if_noisy(name: &str, ratio: Spread) {
    if ratio.is_noisy() {
        println!("Warning: do not trust the ratio for {name}, {ratio}. The machine is too busy.");
    }
}
