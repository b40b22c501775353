//! A value that changes outside the tree, and the hook that keeps a component in step with it.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};
use yew::prelude::*;

#[derive(Default)]
pub struct Observable<T> {
    value: RefCell<Rc<T>>,
    /// Each lasts as long as the component that holds it.
    observers: RefCell<Vec<Weak<UseForceUpdateHandle>>>,
}

impl<T: Clone> Observable<T> {
    pub fn new(value: T) -> Self {
        Self { value: RefCell::new(Rc::new(value)), observers: RefCell::default() }
    }

    /// The value as it stands. An edit copies the value first if this is still held, so keep it out of properties.
    pub fn get(&self) -> Rc<T> {
        self.value.borrow().clone()
    }

    /// Changes the value, and has its observers drawn again.
    pub fn edit<U>(&self, change: impl FnOnce(&mut T) -> U) -> U {
        let result = change(Rc::make_mut(&mut self.value.borrow_mut()));
        for observer in self.live_observers() {
            observer.force_update();
        }
        result
    }

    fn live_observers(&self) -> Vec<Rc<UseForceUpdateHandle>> {
        let mut observers = self.observers.borrow_mut();
        observers.retain(|observer| observer.strong_count() > 0);
        observers.iter().filter_map(Weak::upgrade).collect()
    }
}

/// The value, for a component that is drawn again whenever it changes. Give it the same observable every time.
#[hook]
pub fn use_observable<T>(observable: &Observable<T>) -> Rc<T>
where
    T: Clone,
{
    let redraw = use_force_update();
    use_memo((), |()| {
        let observer = Rc::new(redraw);
        observable.observers.borrow_mut().push(Rc::downgrade(&observer));
        observer
    });
    observable.get()
}
