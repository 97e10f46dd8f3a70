//! Catches a panic, with its place in the source and its message.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe, Location};
use std::sync::Once;

thread_local! {
    /// The file and the line of this thread's latest panic.
    static PLACE: RefCell<(String, u32)> = RefCell::default();
}

/// The message of the call's panic, which must be reported at the line that calls this function.
#[track_caller]
pub fn panic_of<T>(call: impl FnOnce() -> T) -> String {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let location = info.location().unwrap();
            PLACE.with(|place| place.replace((location.file().to_string(), location.line())));
            print(info);
        }));
    });
    let Err(payload) = panic::catch_unwind(AssertUnwindSafe(call)) else {
        panic!("the call did not panic");
    };
    let caller = Location::caller();
    let (file, line) = PLACE.with(RefCell::take);
    assert_eq!((file.as_str(), line), (caller.file(), caller.line()));
    match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload.downcast::<&str>().unwrap().to_string(),
    }
}
