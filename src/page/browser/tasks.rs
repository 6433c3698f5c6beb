//! Work that ends later, and keeping it out of the way of a frame.

use std::cell::RefCell;

pub type Task<T> = std::pin::Pin<Box<dyn Future<Output = T>>>;

thread_local! {
    static HELD: RefCell<Option<Vec<Task<()>>>> = const { RefCell::new(None) };
}

/// Runs `future` to its end, from the next microtask on or once a [`Hold`] is over. Tasks start in
/// the order of the calls.
pub fn spawn(future: impl Future<Output = ()> + 'static) {
    fn boxed(task: Task<()>) {
        HELD.with_borrow_mut(|held| match held {
            Some(held) => held.push(task),
            None => spawn_urgent(task),
        });
    }
    boxed(Box::pin(future));
}

/// [`spawn`], whatever is held.
pub fn spawn_urgent(task: Task<()>) {
    wasm_bindgen_futures::spawn_local(task);
}

/// No task starts for as long as this is kept. Those that have started go on.
pub struct Hold(());

impl Hold {
    pub fn new() -> Self {
        HELD.with_borrow_mut(|held| _ = held.get_or_insert_default());
        Self(())
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        HELD.take().into_iter().flatten().for_each(spawn_urgent);
    }
}
