//! Counts steps: one for each basic block that runs, and one for each 8 bytes that are allocated.

use std::alloc::{GlobalAlloc, Layout, System};

static mut STEPS: u64 = 0;

/// Far more than any test needs. It ends a test whose work has become exponential.
const MOST_STEPS: u64 = 1_000_000_000;

/// The compiler adds the calls of this. It may call nothing that is counted, not even an atomic.
#[no_mangle]
extern "C" fn __sanitizer_cov_trace_pc() {
    // SAFETY: the tests run one at a time, and start no threads.
    unsafe {
        STEPS += 1;
        if STEPS > MOST_STEPS {
            std::process::abort();
        }
    }
}

/// Filling or copying a vector runs no counted code, so its size is counted here.
struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let words = layout.size() as u64 / 8;
        STEPS += words;
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        System.dealloc(pointer, layout);
    }
}

pub fn steps_of<T>(work: impl FnOnce() -> T) -> u64 {
    // SAFETY: as above, there is one thread.
    unsafe { STEPS = 0 };
    let _result = work();
    unsafe { STEPS }
}
