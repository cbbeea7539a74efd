//! Values on their way to JavaScript.

use super::Failure;
use serde::Serialize;
use tsify::{Ts, Tsify};

/// An array of values.
pub fn list<T: Tsify + Serialize>(values: &[T]) -> Result<Vec<Ts<T>>, Failure> {
    values.iter().map(|value| Ok(value.into_ts()?)).collect()
}

/// A value, or `undefined`.
pub fn optional<T: Tsify + Serialize>(value: Option<&T>) -> Result<Option<Ts<T>>, Failure> {
    Ok(value.map(Tsify::into_ts).transpose()?)
}
