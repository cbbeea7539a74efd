//! A partition that is refined by marking items and then splitting their sets.

use super::graph::Groups;

#[derive(Clone, Copy)]
struct Set {
    start: u32,
    /// The marked items are those before this place.
    middle: u32,
    end: u32,
}

/// The items of each set lie side by side.
pub struct Partition {
    items: Vec<u32>,
    places: Vec<u32>,
    set_of: Vec<u32>,
    sets: Vec<Set>,
    touched: Vec<u32>,
}

impl Partition {
    /// The items `0..count`, together where their keys are equal.
    pub fn new(key_bound: usize, count: usize, key: &dyn Fn(usize) -> usize) -> Self {
        let groups = Groups::new(key_bound, count, key);
        let (mut items, mut sets) = (Vec::with_capacity(count), Vec::new());
        let (mut places, mut set_of) = (vec![0; count], vec![0; count]);
        for group in (0..key_bound).map(|key| groups.of(key)).filter(|group| group.len() > 0) {
            let start = items.len() as u32;
            for item in group {
                (places[item], set_of[item]) = (items.len() as u32, sets.len() as u32);
                items.push(item as u32);
            }
            sets.push(Set { start, middle: start, end: items.len() as u32 });
        }
        Self { items, places, set_of, sets, touched: Vec::new() }
    }

    pub fn set_count(&self) -> usize {
        self.sets.len()
    }

    pub fn set_of(&self, item: usize) -> usize {
        self.set_of[item] as usize
    }

    pub fn items(&self, set: usize) -> impl Iterator<Item = usize> + '_ {
        let Set { start, end, .. } = self.sets[set];
        self.items[start as usize..end as usize].iter().map(|&item| item as usize)
    }

    /// Marks an item that is not marked yet.
    #[inline]
    pub fn mark(&mut self, item: usize) {
        let set = &mut self.sets[self.set_of[item] as usize];
        if set.middle == set.start {
            self.touched.push(self.set_of[item]);
        }
        let displaced = self.items[set.middle as usize] as usize;
        self.items.swap(self.places[item] as usize, set.middle as usize);
        self.places.swap(item, displaced);
        set.middle += 1;
    }

    /// Parts marked items from unmarked ones. The smaller part of a set gets the new number.
    pub fn split(&mut self) {
        while let Some(touched) = self.touched.pop() {
            let Set { start, middle, end } = self.sets[touched as usize];
            let mut parts = [(start, middle), (middle, end)];
            if middle - start > end - middle {
                parts.swap(0, 1);
            }
            let [smaller, larger] = parts.map(|(start, end)| Set { start, middle: start, end });
            self.sets[touched as usize] = larger;
            if smaller.start < smaller.end {
                for &item in &self.items[smaller.start as usize..smaller.end as usize] {
                    self.set_of[item as usize] = self.sets.len() as u32;
                }
                self.sets.push(smaller);
            }
        }
    }
}
