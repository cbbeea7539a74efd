//! Samples and machines cross as byte arrays that JavaScript owns, so callers free nothing.
//! The last few stay decoded here, so that repeated calls copy nothing.

use super::Failure;
use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

const MOST_VALUES: usize = 8;
/// Only the two newest values are kept once the arrays together are larger than this.
const MOST_BYTES: u32 = 2 << 20;

thread_local! {
    /// Newest first, found by the identity of the array.
    static RECENT: RefCell<Vec<(Uint8Array, Rc<dyn Any>)>> = RefCell::default();
}

/// Postcard writes each number as a slice of a byte or two, and in wasm a call to copy memory
/// costs more than pushing them.
struct Outbound(Vec<u8>);

impl postcard::ser_flavors::Flavor for Outbound {
    type Output = Uint8Array;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    #[inline(never)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match bytes.len() {
            ..8 => bytes.iter().for_each(|&byte| self.0.push(byte)),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<Uint8Array> {
        Ok(Uint8Array::from(&self.0[..]))
    }
}

/// Hands a value over to JavaScript.
pub fn store<T: Serialize + 'static>(value: T) -> Result<Uint8Array, Failure> {
    let bytes = postcard::serialize_with_flavor(&value, Outbound(Vec::new()))?;
    remember(&bytes, Rc::new(value));
    Ok(bytes)
}

/// The value that [`store`] turned into this array.
pub fn load<T: DeserializeOwned + 'static>(bytes: &Uint8Array) -> Result<Rc<T>, Failure> {
    if let Some(value) = recall(bytes) {
        return value.downcast().map_err(|_| Failure::new("This value is of the wrong kind."));
    }
    let value = Rc::new(postcard::from_bytes::<T>(&bytes.to_vec())?);
    remember(bytes, value.clone());
    Ok(value)
}

fn recall(bytes: &Uint8Array) -> Option<Rc<dyn Any>> {
    RECENT.with_borrow_mut(|recent| {
        let at = recent.iter().position(|(known, _)| js_sys::Object::is(known, bytes))?;
        recent[..=at].rotate_right(1);
        Some(recent[0].1.clone())
    })
}

fn remember(bytes: &Uint8Array, value: Rc<dyn Any>) {
    RECENT.with_borrow_mut(|recent| {
        recent.insert(0, (bytes.clone(), value));
        let size: u32 = recent.iter().map(|(bytes, _)| bytes.length()).sum();
        recent.truncate(if size > MOST_BYTES { 2 } else { MOST_VALUES });
    });
}
