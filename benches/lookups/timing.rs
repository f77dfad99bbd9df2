//! Timing on a noisy machine: contestants take turns, and each keeps its median.

use std::hint::black_box;
use std::time::Instant;

/// Does a round of work, and returns the seconds for each item.
pub type Round<'a> = Box<dyn FnMut() -> f64 + 'a>;

/// A round that calls `work` on every input.
pub fn over<'a, I: Copy, T>(inputs: &'a [I], mut work: impl FnMut(I) -> T + 'a) -> Round<'a> {
    borrowing(inputs, move |&input| work(input))
}

/// The same for inputs that are not copied.
pub fn borrowing<'a, I, T>(inputs: &'a [I], mut work: impl FnMut(&I) -> T + 'a) -> Round<'a> {
    Box::new(move || {
        let start = Instant::now();
        for input in black_box(inputs) {
            black_box(work(input));
        }
        start.elapsed().as_secs_f64() / inputs.len() as f64
    })
}

/// The median of each contestant, after one round to warm up.
pub fn race<const N: usize>(rounds: usize, mut contestants: [Round; N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..=rounds {
        for (times, contestant) in times.iter_mut().zip(&mut contestants) {
            times.push(contestant());
        }
    }
    times.map(|mut times| {
        times[1..].sort_by(f64::total_cmp);
        times[1 + rounds / 2]
    })
}

pub fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) = units.into_iter().find(|&(s, _)| seconds >= s).unwrap_or((1e-9, "ns"));
    let value = seconds / scale;
    format!("{value:.*} {unit}", if value < 10.0 { 2 } else { usize::from(value < 100.0) })
}
