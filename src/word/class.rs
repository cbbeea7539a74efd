//! Classes: what an example says about its word. `+` and `-` are two classes like any others.

use serde::{Deserialize, Serialize};
use std::ops::{BitAnd, BitOr, BitOrAssign};

/// The most classes that one sample or machine holds.
pub const MAX_CLASSES: usize = 64;

/// More than [`MAX_CLASSES`] classes were named.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are more classes than the limit of {MAX_CLASSES}.")]
pub struct TooManyClasses;

/// A class's number in its [`Classes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Class(u8);

impl Class {
    /// `+` among [`Classes::signs`].
    pub const POSITIVE: Self = Self(0);
    /// `-` among [`Classes::signs`].
    pub const NEGATIVE: Self = Self(1);

    /// The class with this number.
    #[inline]
    pub fn new(index: usize) -> Self {
        debug_assert!(index < MAX_CLASSES);
        Self(index as u8)
    }

    /// The class's number.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of classes: a state's final marks, or its label.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct ClassSet(u64);

impl ClassSet {
    /// The set with no class.
    pub const EMPTY: Self = Self(0);

    /// Whether the set has no class.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of classes.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has this class.
    #[inline]
    pub fn contains(self, class: Class) -> bool {
        self.0 >> class.0 & 1 == 1
    }

    /// The classes that are not in `other`.
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The class, if there is exactly one.
    pub fn single(self) -> Option<Class> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    /// The classes, in order.
    pub fn iter(self) -> impl Iterator<Item = Class> {
        let end = (u64::BITS - self.0.leading_zeros()) as u8;
        (0..end).map(Class).filter(move |&class| self.contains(class))
    }
}

impl From<Class> for ClassSet {
    #[inline]
    fn from(class: Class) -> Self {
        Self(1 << class.0)
    }
}

impl FromIterator<Class> for ClassSet {
    fn from_iter<I: IntoIterator<Item = Class>>(classes: I) -> Self {
        classes.into_iter().fold(Self::EMPTY, |set, class| set | class.into())
    }
}

impl BitOr for ClassSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for ClassSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for ClassSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// The names of the classes in use, ordered by their text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classes(Vec<String>);

impl Classes {
    /// The chapter's two classes, `+` and `-`.
    pub fn signs() -> Self {
        Self(vec!["+".into(), "-".into()])
    }

    /// The classes with these names. With no name other than a sign, both signs are classes.
    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<Self, TooManyClasses> {
        let mut sorted: Vec<String> = Vec::new();
        for name in names {
            if let Err(at) = sorted.binary_search_by(|known| known.as_str().cmp(name)) {
                if sorted.len() == MAX_CLASSES {
                    return Err(TooManyClasses);
                }
                sorted.insert(at, name.to_owned());
            }
        }
        let only_signs = sorted.iter().all(|name| name == "+" || name == "-");
        Ok(if only_signs { Self::signs() } else { Self(sorted) })
    }

    /// Every name, in order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Every class.
    pub fn all(&self) -> ClassSet {
        (0..self.0.len()).map(Class::new).collect()
    }

    /// The name of a class.
    pub fn name(&self, class: Class) -> &str {
        &self.0[class.index()]
    }

    /// The names of a set of classes.
    pub fn names_of(&self, set: ClassSet) -> Vec<String> {
        set.iter().map(|class| self.name(class).to_owned()).collect()
    }

    /// The class with this name.
    pub fn find(&self, name: &str) -> Option<Class> {
        self.names().position(|known| known == name).map(Class::new)
    }
}

/// Collects classes as a text names them. Their numbers are provisional until it is finished.
#[derive(Clone, Debug, Default)]
pub struct ClassesBuilder(Vec<String>);

impl ClassesBuilder {
    /// The provisional number of the class with this name, which is added if it is new.
    #[inline]
    pub fn class(&mut self, name: &str) -> Result<Class, TooManyClasses> {
        if let Some(known) = self.0.iter().position(|known| known == name) {
            return Ok(Class::new(known));
        }
        if self.0.len() == MAX_CLASSES {
            return Err(TooManyClasses);
        }
        self.0.push(name.to_owned());
        Ok(Class::new(self.0.len() - 1))
    }

    /// Gives each class its new name, if all of them have one here.
    pub fn rename_if_only(&mut self, names: &[(&str, &str)]) {
        let new = |old: &String| Some(names.iter().find(|name| name.0 == old)?.1.to_owned());
        if let Some(renamed) = self.0.iter().map(new).collect() {
            self.0 = renamed;
        }
    }

    /// The classes, and the final number of each provisional one.
    pub fn finish(self) -> Result<(Classes, Vec<Class>), TooManyClasses> {
        let classes = Classes::new(self.0.iter().map(String::as_str))?;
        let numbers = self.0.iter().filter_map(|name| classes.find(name)).collect();
        Ok((classes, numbers))
    }
}
