//! One stable sort for the whole crate. Each use of a slice's own sort would add several
//! kilobytes to the wasm module, so here all of them sort places through one comparison.

use std::cmp::Ordering;

/// The places below `count`, in the order that `compare` gives them.
pub(crate) fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_by(|&left, &right| compare(left, right));
    places
}

/// Like [`slice::sort_by`].
pub(crate) fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.len() > 1 {
        let sources = order(items.len(), &|left, right| compare(&items[left], &items[right]));
        permute(sources, &mut |left, right| items.swap(left, right));
    }
}

/// Like [`slice::sort_by_key`].
pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |left, right| key(left).cmp(&key(right)));
}

/// Like [`slice::sort`].
pub(crate) fn ascending<T: Ord>(items: &mut [T]) {
    by(items, T::cmp);
}

/// Brings each item to its place from its source, one cycle after another.
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut at = start;
        loop {
            let source = std::mem::replace(&mut sources[at], at);
            if source == start {
                break;
            }
            swap(at, source);
            at = source;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_stable_sort_of_slices() {
        for count in 0..100 {
            let mut items: Vec<usize> = (0..count).map(|at| at * 7919 % 101).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item % 8);
            super::by_key(&mut items, |item| item % 8);
            assert_eq!(items, expected);
        }
    }
}
