//! Compares the growth of a count of steps with a complexity.

use crate::counter::steps_of;

pub type Complexity = fn(f64) -> f64;

pub const CONSTANT: Complexity = |_| 1.0;
pub const LOG_N: Complexity = f64::log2;
pub const LINEAR: Complexity = |n| n;
pub const N_LOG_N: Complexity = |n| n * n.log2();
pub const N_SQRT_N: Complexity = |n| n * n.sqrt();

/// Over the usual sizes, a needless factor of log n doubles the steps.
const SIZES: [usize; 4] = [64, 256, 1024, 4096];
const TOLERANCE: f64 = 1.3;

#[track_caller]
pub fn grows_as(complexity: Complexity, steps_at: impl Fn(usize) -> u64) {
    grows_over(&SIZES, complexity, steps_at);
}

/// The steps at the first size give the constant factor, which the later sizes must keep to.
#[track_caller]
pub fn grows_over(sizes: &[usize], complexity: Complexity, steps_at: impl Fn(usize) -> u64) {
    let factor = steps_at(sizes[0]) as f64 / complexity(sizes[0] as f64);
    assert!(factor > 0.0, "no step was counted");
    for &size in &sizes[1..] {
        let (steps, expected) = (steps_at(size) as f64, factor * complexity(size as f64));
        assert!(
            steps <= TOLERANCE * expected,
            "size {size} took {steps} steps, where about {expected:.0} were expected"
        );
    }
}

#[test]
#[should_panic(expected = "were expected")]
fn a_needless_binary_search_for_each_item_is_noticed() {
    grows_as(LINEAR, |n| {
        let items: Vec<usize> = (0..n).collect();
        steps_of(|| items.iter().all(|item| items.binary_search(item).is_ok()))
    });
}

#[test]
#[should_panic(expected = "were expected")]
fn a_needless_copy_is_noticed() {
    grows_as(CONSTANT, |n| {
        let items: Vec<usize> = (0..n).collect();
        steps_of(|| items.clone())
    });
}
