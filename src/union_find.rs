//! Disjoint sets of numbers.

pub struct UnionFind(Vec<u32>);

impl UnionFind {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// The root of the set, halving the path to it.
    pub fn find(&mut self, mut item: usize) -> usize {
        while self.0[item] as usize != item {
            self.0[item] = self.0[self.0[item] as usize];
            item = self.0[item] as usize;
        }
        item
    }

    /// Joins two sets under the root of the first. False if they were one already.
    pub fn join(&mut self, kept: usize, other: usize) -> bool {
        let (kept, other) = (self.find(kept), self.find(other));
        self.0[other] = kept as u32;
        kept != other
    }
}
