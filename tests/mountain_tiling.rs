//! mountain_tiling against tiles really laid.

#[allow(dead_code)]
#[path = "../testcases/mountain_tiling/brute.rs"]
mod brute;
#[allow(dead_code)]
#[path = "../src/bin/mountain_tiling.rs"]
mod mountain_tiling;

use mountain_tiling::solution;

#[test]
fn every_shape_up_to_7_matches_the_tilings_laid() {
    for n in 1..=7 {
        for mask in 0..1u8 << n {
            let tops: Vec<u8> = (0..n).map(|i| mask >> i & 1).collect();
            let laid = brute::tilings(&tops) % 10007;
            assert_eq!(u64::from(solution(n, &tops)), laid, "{tops:?}");
        }
    }
}

#[test]
fn a_bare_row_of_the_largest_size_gives_a_fibonacci_number() {
    // With no tops this is a strip of 2n + 1 cells, tiled by lengths 1 and 2.
    let n = 1_000_000;
    let (_, strip) = (0..2 * n).fold((1, 1), |(a, b), _| (b, (a + b) % 10007));
    assert_eq!(solution(n, &vec![0; n]), strip);
}
