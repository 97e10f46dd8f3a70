//! Strings, suffix arrays, permutations, combinations and lists of points.

use crate::combinatorics::{combinations, next_permutation};
use crate::counter::steps_of;
use crate::geometry::{convex_hull, doubled_area, Point};
use crate::growth::{grows_as, CONSTANT, LINEAR, N_LOG_N};
use crate::random::Random;
use crate::strings::{find_all, prefix_function, z_function};
use crate::suffix_array::{lcp_array, suffix_array, suffix_array_of_items};

fn one_letter(n: usize) -> Vec<u8> {
    vec![b'a'; n]
}

/// It repeats itself at every scale, so induced sorting recurses the deepest on it.
fn fibonacci_word(n: usize) -> Vec<u8> {
    let (mut shorter, mut longer) = (b"a".to_vec(), b"ab".to_vec());
    while longer.len() < n {
        (shorter, longer) = (longer.clone(), [longer, shorter].concat());
    }
    longer[..n].to_vec()
}

fn any_text(n: usize) -> Vec<u8> {
    Random::new(1).string(n as i64, "ab").into_bytes()
}

const TEXTS: [fn(usize) -> Vec<u8>; 3] = [one_letter, fibonacci_word, any_text];

#[test]
fn the_string_functions_take_linear_steps() {
    let calls: [fn(&[u8]); 4] = [
        |text| _ = prefix_function(text),
        |text| _ = z_function(text),
        |text| _ = find_all(text, &text[..text.len() / 2]),
        |text| _ = find_all(text, &[&text[..text.len() / 2], b"z"].concat()),
    ];
    for (text_of, call) in TEXTS
        .iter()
        .flat_map(|text_of| calls.map(|call| (text_of, call)))
    {
        grows_as(LINEAR, |n| {
            let text = text_of(n);
            steps_of(|| call(&text))
        });
    }
}

#[test]
fn a_suffix_array_and_its_lcp_take_linear_steps() {
    for text_of in TEXTS {
        // Longer texts, beside which the 256 letters cost little.
        grows_as(LINEAR, |n| {
            let text = text_of(8 * n);
            steps_of(|| suffix_array(&text))
        });
        grows_as(N_LOG_N, |n| {
            let text = text_of(n);
            steps_of(|| suffix_array_of_items(&text))
        });
        grows_as(LINEAR, |n| {
            let text = text_of(n);
            let order = suffix_array(&text);
            steps_of(|| lcp_array(&text, &order))
        });
    }
}

#[test]
fn a_permutation_takes_n_and_a_combination_takes_k() {
    grows_as(LINEAR, |n| {
        let mut items: Vec<usize> = std::iter::once(0).chain((1..n).rev()).collect();
        steps_of(|| next_permutation(&mut items))
    });
    grows_as(CONSTANT, |n| steps_of(|| combinations(n, 3).nth(50)));
    grows_as(LINEAR, |k| steps_of(|| combinations(k + 1, k).nth(50)));
}

#[test]
fn a_hull_takes_n_log_n_and_an_area_takes_n() {
    // Every point is a corner of the hull.
    let parabola = |n: usize| -> Vec<Point> {
        let xs = Random::new(1).permutation(n as i64);
        xs.iter().map(|&x| Point::new(x, x * x)).collect()
    };
    grows_as(N_LOG_N, |n| {
        let points = parabola(n);
        steps_of(|| convex_hull(&points))
    });
    grows_as(LINEAR, |n| {
        let corners = convex_hull(&parabola(n));
        steps_of(|| doubled_area(&corners))
    });
}
