//! Times the crate from text to machine, compiled natively: `cargo bench`.

use criterion::Criterion;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use statefold::format::read_sample;
use statefold::ufsa::learn::{Bias, Method, Options, learn};

const STATES: usize = 160;
const WORDS: usize = 20_000;
const LONGEST: u32 = 17;

/// Binary words, uniform over all up to a length, with the signs that a random machine gives them.
fn sample_text() -> String {
    let mut random = Pcg32::seed_from_u64(1);
    let mut state = || [(); 2].map(|()| random.random_range(0..STATES as u32) as usize);
    let target: Vec<_> = (0..STATES).map(|_| state()).collect();
    let line = |_| {
        let digits = format!("{:b}", random.random_range(1..2_u32 << LONGEST));
        let word = &digits[1..];
        let end = word.bytes().fold(0, |state, digit| target[state][usize::from(digit - b'0')]);
        format!("{} {word}\n", ["+", "-"][end % 2])
    };
    (0..WORDS).map(line).collect()
}

fn main() {
    let (mut criterion, text) = (Criterion::default().configure_from_args(), sample_text());
    let read = || read_sample(&text).expect("the sample is sound");
    criterion.bench_function("read", |bencher| bencher.iter(read));
    let sample = read();
    for (name, method) in [("batch", Method::Batch), ("rpni", Method::Rpni), ("edsm", Method::Edsm)]
    {
        let options = Options { method, bias: Some(Bias::None), ..Options::default() };
        criterion.bench_function(name, |bencher| bencher.iter(|| learn(&sample, &options)));
    }
    criterion.final_summary();
}
