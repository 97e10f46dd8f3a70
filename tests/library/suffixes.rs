//! Suffix arrays against sorting the suffixes as slices.

use crate::suffix_array::{lcp_array, suffix_array, suffix_array_of_items};
use crate::{below, for_sizes_up_to, with_an_8_mb_stack, MILLION};

fn agrees_with_sorting(text: &[u8]) {
    let mut order: Vec<usize> = (0..text.len()).collect();
    order.sort_by_key(|&start| &text[start..]);
    assert_eq!(suffix_array(text), order, "{text:?}");
    let numbers: Vec<i64> = text
        .iter()
        .map(|&byte| (i64::from(byte) - 1) << 40)
        .collect();
    assert_eq!(suffix_array_of_items(&numbers), order, "{text:?}");
    let common = |pair: &[usize]| {
        let letters = text[pair[0]..].iter().zip(&text[pair[1]..]);
        letters.take_while(|(a, b)| a == b).count()
    };
    assert!(
        order.windows(2).map(common).eq(lcp_array(text, &order)),
        "{text:?}"
    );
}

#[test]
fn every_short_text_of_three_letters_agrees_with_sorting() {
    for len in 0..=7 {
        for number in 0..3usize.pow(len) {
            let letter = |place: u32| [0, 1, 255][number / 3usize.pow(place) % 3];
            agrees_with_sorting(&(0..len).map(letter).collect::<Vec<u8>>());
        }
    }
}

#[test]
fn texts_with_long_repeats_agree_with_sorting() {
    for_sizes_up_to(299, |random, n| {
        let mut text = random.string(3, "abc").into_bytes();
        while text.len() < n {
            text.extend_from_within(below(random, text.len())..);
            text.extend(random.string(n as i64 % 2, "abc").bytes());
        }
        agrees_with_sorting(&text);
        agrees_with_sorting(random.string(n as i64, "ab").as_bytes());
    });
}

#[test]
fn a_text_of_a_million_letters_fits_a_small_stack() {
    with_an_8_mb_stack(|| {
        let text = b"ab".repeat(MILLION / 2);
        // Of two suffixes with the same first letter, the shorter one is a prefix of the other.
        let starts_of = |letter: usize| (letter..MILLION).step_by(2).rev();
        assert!(starts_of(0).chain(starts_of(1)).eq(suffix_array(&text)));
    });
}
