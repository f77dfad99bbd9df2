//! The few lists that a thread used last, so that a second request need not make them again.

use std::cell::RefCell;
use std::sync::Arc;

const KEPT: usize = 4;

/// For a `thread_local!`, which takes no lock.
pub struct Recent<K, V: ?Sized>(RefCell<Vec<(K, Arc<V>)>>);

impl<K: PartialEq, V: ?Sized> Recent<K, V> {
    pub const fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    pub fn get(&self, key: K, make: impl FnOnce() -> Arc<V>) -> Arc<V> {
        let mut kept = self.0.borrow_mut();
        let place = kept.iter().position(|(other, _)| *other == key);
        let value = place.map_or_else(make, |place| kept.remove(place).1);
        kept.truncate(KEPT - 1);
        kept.insert(0, (key, Arc::clone(&value)));
        value
    }
}
