//! Lets the tests of signals pass under `nohup` and `&`, which ignore SIGHUP and SIGINT.

use std::sync::Once;

const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;
const SIG_IGN: usize = 1;

extern "C" {
    fn signal(number: i32, handler: usize) -> usize;
}

extern "C" fn do_nothing(_number: i32) {}

/// A child inherits an ignored signal, but gets the default action for a handled one.
pub fn reset_for_children() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let handler: extern "C" fn(i32) = do_nothing;
        for number in [SIGHUP, SIGINT] {
            // SAFETY: the handler does nothing, and `previous` was in force before.
            unsafe {
                let previous = signal(number, handler as usize);
                if previous != SIG_IGN {
                    signal(number, previous);
                }
            }
        }
    });
}
