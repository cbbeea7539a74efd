//! Rust errors as JavaScript errors.

use crate::format::ReadError;
use crate::{sdt, ufsa};
use js_sys::Reflect;
use std::error::Error;
use wasm_bindgen::prelude::*;

/// A JavaScript `Error`. One about lines of the input also has `line` and `lines`.
#[derive(Debug)]
pub struct Failure(JsValue);

impl Failure {
    /// Passes on what a JavaScript callback threw.
    pub fn thrown(value: JsValue) -> Self {
        Self(value)
    }

    /// An error with this message.
    pub fn new(message: &str) -> Self {
        Self(js_sys::Error::new(message).into())
    }

    #[inline(never)]
    fn describing(cause: &(dyn Error + 'static)) -> Self {
        let failure = Self::new(&cause.to_string());
        let lines = (cause.downcast_ref().map(ReadError::lines))
            .or_else(|| cause.downcast_ref().map(ufsa::learn::LearnError::lines))
            .or_else(|| cause.downcast_ref().map(sdt::learn::LearnError::lines));
        if let Some(lines @ [.., last]) = lines {
            let lines = serde_wasm_bindgen::to_value(lines).unwrap_throw();
            Reflect::set(&failure.0, &"lines".into(), &lines).unwrap_throw();
            Reflect::set(&failure.0, &"line".into(), &(*last).into()).unwrap_throw();
        }
        failure
    }
}

impl<E: Error + 'static> From<E> for Failure {
    fn from(cause: E) -> Self {
        Self::describing(&cause)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}
