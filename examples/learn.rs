//! Learns an automaton from five words, and prints it: `cargo run --example learn`.

use statefold::format::{Format, read_sample, write_automaton};
use statefold::ufsa::learn::{Options, learn};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sample = read_sample("+ aa\n+ aab\n+ baa\n- a\n- bab")?;
    let machine = learn(&sample, &Options::default())?;
    print!("{}", write_automaton(&machine, Format::Text)?.text);
    Ok(())
}
