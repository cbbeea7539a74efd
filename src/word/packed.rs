//! Serialises a long list of symbols as two runs of bytes, which are copied whole: the low bytes,
//! and the high bytes unless all are zero.

use super::Symbol;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

struct Bytes(Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

pub fn serialize<S: Serializer>(symbols: &[Symbol], serializer: S) -> Result<S::Ok, S::Error> {
    let bytes = |shift: u8| symbols.iter().map(|symbol| (symbol.index() >> shift) as u8).collect();
    let is_wide = symbols.iter().fold(0, |bits, symbol| bits | symbol.index()) > 0xff;
    (Bytes(bytes(0)), Bytes(if is_wide { bytes(8) } else { Vec::new() })).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Symbol>, D::Error> {
    let (low, high) = <(Vec<u8>, Vec<u8>)>::deserialize(deserializer)?;
    let high = high.into_iter().chain(std::iter::repeat(0));
    let symbol = |(low, high)| Symbol::new(u16::from_le_bytes([low, high]).into());
    Ok(low.into_iter().zip(high).map(symbol).collect())
}
