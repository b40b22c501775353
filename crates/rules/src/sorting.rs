//! Sorting for the crates that the page links. The standard sort is compiled again for every use, at a kilobyte of
//! download each, so these uses share one.

use std::cmp::Ordering;

/// A stable sort whose code is shared by all types.
pub trait SharedSort<T> {
    /// Puts the items in the order of their keys.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> SharedSort<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let mut places = places(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
        for index in 0..self.len() {
            while places[index] != index {
                let place = places[index];
                self.swap(index, place);
                places.swap(index, place);
            }
        }
    }
}

/// Where each item belongs.
#[inline(never)]
fn places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let (mut order, mut places) = (Vec::from_iter(0..count), vec![0; count]);
    order.sort_by(|&one, &other| compare(one, other));
    order.into_iter().enumerate().for_each(|(place, index)| places[index] = place);
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        for count in 0..200 {
            let mut ours = Vec::from_iter((0..count).map(|index| (index * count * 37 % 11, -index)));
            let mut standard = ours.clone();
            ours.order_by(|item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
