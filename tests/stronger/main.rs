//! RPNI, EDSM, the smallest machine and the shortest description.

mod every;
mod greedy;
mod searching;
#[allow(dead_code)]
#[path = "../learning/support.rs"]
mod support;

use statefold::ufsa::learn::{Bias, Method, Options};

fn with(method: Method, bias: Bias) -> Options {
    Options { method, bias: Some(bias), ..Options::default() }
}
