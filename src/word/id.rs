//! What the numbered things of every machine have in common.

/// The conversions of a newtype around a `u32`, which keeps kinds of numbers from being mixed up.
macro_rules! id_methods {
    () => {
        /// The one with this number.
        #[inline]
        pub fn new(index: usize) -> Self {
            Self(index as u32)
        }

        /// Its number.
        #[inline]
        pub fn index(self) -> usize {
            self.0 as usize
        }
    };
}

pub(crate) use id_methods;
