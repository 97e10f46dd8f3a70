//! Permutations, combinations and strings.

use crate::combinatorics::{combinations, next_permutation};
use crate::strings::{find_all, prefix_function, z_function};
use crate::{below, for_sizes_up_to, MILLION};

/// Every list of `len` digits below `base`, in lexicographic order.
fn all_lists(len: usize, base: usize) -> impl Iterator<Item = Vec<usize>> {
    let digit = move |number: usize, place: usize| number / base.pow(place as u32) % base;
    (0..base.pow(len as u32))
        .map(move |number| (0..len).rev().map(|place| digit(number, place)).collect())
}

#[test]
fn permutations_and_combinations_agree_with_filtering_all_lists() {
    for_sizes_up_to(5, |random, n| {
        let sorted = |mut items: Vec<usize>| {
            items.sort();
            items
        };
        let first = sorted((0..n).map(|_| below(random, 3)).collect());
        let mut items = first.clone();
        let mut orders = vec![items.clone()];
        while next_permutation(&mut items) {
            orders.push(items.clone());
        }
        assert_eq!(orders.last(), Some(&items));
        assert!(all_lists(n, 3)
            .filter(|list| sorted(list.clone()) == first)
            .eq(orders));
    });
    for (n, k) in (0..6).flat_map(|n| (0..6).map(move |k| (n, k))) {
        let ascending =
            all_lists(k, n).filter(|list| list.windows(2).all(|pair| pair[0] < pair[1]));
        assert!(ascending.eq(combinations(n, k)), "{n} {k}");
    }
    assert_eq!(combinations(usize::MAX, 2).nth(1), Some(vec![0, 2]));
}

#[test]
fn the_string_functions_agree_with_their_definitions() {
    for_sizes_up_to(24, |random, n| {
        let text = random.string(n as i64, "aab").into_bytes();
        let border = |end: usize| {
            (0..end)
                .rfind(|&len| text[..end].ends_with(&text[..len]))
                .unwrap()
        };
        assert!((1..=n).map(border).eq(prefix_function(&text)));
        let common = |start: usize| {
            text[start..]
                .iter()
                .zip(&text)
                .take_while(|(a, b)| a == b)
                .count()
        };
        assert!((0..n).map(common).eq(z_function(&text)));
        for len in 0..5 {
            let pattern = random.string(len, "aab").into_bytes();
            assert!((0..=n)
                .filter(|&start| text[start..].starts_with(&pattern))
                .eq(find_all(&text, &pattern)));
        }
    });
    let text = vec![0; MILLION];
    assert_eq!(find_all(&text, &text[..MILLION / 2]).len(), MILLION / 2 + 1);
    assert!((1..=MILLION).rev().eq(z_function(&text)));
}
