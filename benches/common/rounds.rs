//! Times rivals in alternation. A ratio is taken within each round, where the machine's noise hits
//! both sides alike, and only then summarised.

/// The seconds that each of `rivals` takes in each round, given a way to time one of them.
pub fn alternate<E>(
    rounds: usize,
    rivals: usize,
    mut time: impl FnMut(usize) -> Result<f64, E>,
) -> Result<Vec<Vec<f64>>, E> {
    let (mut seconds, mut order) = (vec![Vec::new(); rivals], Vec::from_iter(0..rivals));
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

pub fn median(seconds: &[f64]) -> f64 {
    quartiles(seconds.to_vec())[1]
}

/// The median ratio, with the quartiles around it.
pub fn ratio(slower: &[f64], faster: &[f64]) -> String {
    let [low, median, high] = quartiles(slower.iter().zip(faster).map(|(a, b)| a / b).collect());
    format!("{median:.2} ({low:.2} to {high:.2})")
}

fn quartiles(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}
