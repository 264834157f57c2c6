//! Stable sorting that adds little machine code.
//!
//! `slice::sort` is compiled again for each type and key, at about 9 kB a copy, which would double
//! the planner's size. The methods here all share one copy, which sorts indices.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// Up to this length, an insertion sort is faster than allocating the indices.
const INSERTION_SORT_LENGTH: usize = 16;

/// Counterparts of the slice's `sort` methods, with the same results.
pub(super) trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    #[inline(never)]
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > INSERTION_SORT_LENGTH {
            let sources = sorted_indices(self.len(), &|a, b| compare(&self[a], &self[b]));
            return permute(sources, &mut |a, b| self.swap(a, b));
        }
        for mut index in 1..self.len() {
            while index > 0 && compare(&self[index - 1], &self[index]).is_gt() {
                self.swap(index - 1, index);
                index -= 1;
            }
        }
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys: Vec<K> = self.iter().map(key).collect();
            let sources = sorted_indices(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
            permute(sources, &mut |a, b| self.swap(a, b));
        }
    }
}

/// Sorts the values and drops the duplicates.
pub(super) fn distinct<T: Ord>(mut values: Vec<T>) -> Vec<T> {
    values.order();
    values.dedup();
    values
}

#[inline(never)]
fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

/// Moves the value at `sources[i]` to `i` for every `i`, by following each cycle of `sources`.
#[inline(never)]
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut target = start;
        while sources[target] != start {
            // A position that has its value becomes its own source, so later rounds skip it.
            let source = core::mem::replace(&mut sources[target], target);
            swap(target, source);
            target = source;
        }
        sources[target] = target;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_as_the_standard_stable_sort_does() {
        for length in 0..4 * INSERTION_SORT_LENGTH {
            // Keys repeat, so the index beside each key shows whether the sort is stable.
            let keyed = |index| ((index * index + length) * 37 % 11, index);
            let mut expected: Vec<_> = (0..length).map(keyed).collect();
            let mut by_key = expected.clone();
            let mut by_cached_key = expected.clone();

            expected.sort_by_key(|&(key, _)| key);
            by_key.order_by_key(|&(key, _)| key);
            by_cached_key.order_by_cached_key(|&(key, _)| key);
            assert_eq!(by_key, expected);
            assert_eq!(by_cached_key, expected);
        }
    }
}
