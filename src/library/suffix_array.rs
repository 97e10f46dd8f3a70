//! The sorted suffixes of a text, and the longest common prefixes (LCP) of neighbouring ones.
//!
//! ```
//! use suffix_array::{lcp_array, suffix_array, suffix_array_of_items};
//! let order = suffix_array(b"banana");
//! assert_eq!(order, [5, 3, 1, 0, 4, 2]);
//! assert_eq!(lcp_array(b"banana", &order), [1, 3, 0, 0, 2]);
//! assert_eq!(suffix_array_of_items(&[70, -5, 70]), [1, 2, 0]);
//! ```
//!
//! A suffix is given by its start. The text has fewer than 2^32 items.
//!
//! This is induced sorting (SA-IS). A suffix is S-type if it is smaller than the next one, and
//! else L-type. An S-type suffix just after an L-type one is leftmost-S (LMS). The order of the
//! LMS suffixes gives the order of all in two passes, and is itself the suffix array of a text of
//! at most half the length.
//!
//! O(n) time and memory, but O(n log n) time for `suffix_array_of_items`. The recursion is at
//! most log n deep.

#[track_caller]
pub fn suffix_array(text: &[u8]) -> Vec<usize> {
    check_length(text.len());
    let order = sort_suffixes(text, 256);
    order.into_iter().map(|start| start as usize).collect()
}

/// For anything that has an order, such as chars or numbers.
#[track_caller]
pub fn suffix_array_of_items<T: Ord>(text: &[T]) -> Vec<usize> {
    check_length(text.len());
    let mut by_item: Vec<usize> = (0..text.len()).collect();
    by_item.sort_unstable_by_key(|&index| &text[index]);
    let mut ranks: Vec<u32> = vec![0; text.len()];
    let mut rank = 0;
    for pair in by_item.windows(2) {
        rank += u32::from(text[pair[0]] != text[pair[1]]);
        ranks[pair[1]] = rank;
    }
    let order = sort_suffixes(&ranks, rank as usize + 1);
    order.into_iter().map(|start| start as usize).collect()
}

/// Item i is the length of the longest common prefix of the suffixes `order[i]` and
/// `order[i + 1]`. `order` must be the text's suffix array, but only its being a permutation is
/// checked. This is Kasai's algorithm.
#[track_caller]
pub fn lcp_array<T: PartialEq>(text: &[T], order: &[usize]) -> Vec<usize> {
    let n = text.len();
    check_length(n);
    if order.len() != n {
        panic!("{} suffixes are given for {} items", order.len(), n);
    }
    let mut places: Vec<u32> = vec![u32::MAX; n];
    for (place, &start) in order.iter().enumerate() {
        if start >= n || places[start] != u32::MAX {
            panic!("suffix {} is repeated or not in 0..{}", start, n);
        }
        places[start] = place as u32;
    }
    let mut lengths = vec![0; n.saturating_sub(1)];
    let mut common = 0;
    for (start, &place) in places.iter().enumerate() {
        let Some(&next) = order.get(place as usize + 1) else {
            continue;
        };
        while start.max(next) + common < n && text[start + common] == text[next + common] {
            common += 1;
        }
        lengths[place as usize] = common;
        // Without their first items, the two suffixes keep their order and the rest of the match.
        common = common.saturating_sub(1);
    }
    lengths
}

#[track_caller]
fn check_length(n: usize) {
    assert!(n <= u32::MAX as usize, "the length {} is not below 2^32", n);
}

/// Each letter is below `letter_count`.
fn sort_suffixes<T: Copy + Ord + Into<u32>>(text: &[T], letter_count: usize) -> Vec<u32> {
    let n = text.len();
    if n < 2 {
        return vec![0; n];
    }
    // The last suffix is L-type, as the empty one is the smallest.
    let mut is_s_type = vec![false; n];
    for start in (0..n - 1).rev() {
        let (letter, next) = (text[start], text[start + 1]);
        is_s_type[start] = letter < next || (letter == next && is_s_type[start + 1]);
    }
    let is_lms = |start: usize| start > 0 && is_s_type[start] && !is_s_type[start - 1];
    let lms: Vec<u32> = (1..n as u32)
        .filter(|&start| is_lms(start as usize))
        .collect();

    // From any order, inducing sorts the LMS suffixes by their text up to the next LMS suffix.
    let mut by_substring = induce(text, letter_count, &is_s_type, &lms);
    if lms.len() < 2 {
        return by_substring;
    }
    by_substring.retain(|&start| is_lms(start as usize));
    let (ranks, rank_count) = rank_substrings(text, &lms, &by_substring);
    let mut sorted_lms = by_substring;
    if rank_count < lms.len() {
        let order = sort_suffixes(&ranks, rank_count);
        sorted_lms = order.iter().map(|&index| lms[index as usize]).collect();
    }
    induce(text, letter_count, &is_s_type, &sorted_lms)
}

/// The rank of the substring from each LMS suffix to the next, and how many ranks there are.
fn rank_substrings<T: Eq>(text: &[T], lms: &[u32], by_substring: &[u32]) -> (Vec<u32>, usize) {
    // No two LMS suffixes are adjacent, so half a start identifies one.
    let mut index_in_lms: Vec<u32> = vec![0; text.len() / 2 + 1];
    for (index, &start) in lms.iter().enumerate() {
        index_in_lms[start as usize / 2] = index as u32;
    }
    let mut ranks = vec![0; lms.len()];
    let mut rank_count = 0;
    let mut previous: &[T] = &[];
    for &start in by_substring {
        let index = index_in_lms[start as usize / 2] as usize;
        let end = lms
            .get(index + 1)
            .map_or(text.len(), |&next| next as usize + 1);
        let substring = &text[start as usize..end];
        rank_count += usize::from(substring != previous);
        ranks[index] = rank_count as u32 - 1;
        previous = substring;
    }
    (ranks, rank_count)
}

/// The order of all suffixes that follows from this order of the LMS suffixes.
fn induce<T: Copy + Into<u32>>(
    text: &[T],
    letter_count: usize,
    is_s_type: &[bool],
    lms: &[u32],
) -> Vec<u32> {
    let letter_at = |start: usize| text[start].into() as usize;
    // The suffixes that begin with letter c fill `bounds[c]..bounds[c + 1]`, the L-type ones first.
    let mut bounds: Vec<u32> = vec![0; letter_count + 1];
    for start in 0..text.len() {
        bounds[letter_at(start) + 1] += 1;
    }
    for letter in 0..letter_count {
        bounds[letter + 1] += bounds[letter];
    }
    // An empty place holds 0. Both passes skip it, as no suffix starts before suffix 0.
    let mut order: Vec<u32> = vec![0; text.len()];
    let put_at_back = |order: &mut [u32], backs: &mut [u32], start: usize| {
        backs[letter_at(start)] -= 1;
        order[backs[letter_at(start)] as usize] = start as u32;
    };
    let put_at_front = |order: &mut [u32], fronts: &mut [u32], start: usize| {
        order[fronts[letter_at(start)] as usize] = start as u32;
        fronts[letter_at(start)] += 1;
    };

    let mut backs = bounds[1..].to_vec();
    for &start in lms.iter().rev() {
        put_at_back(&mut order, &mut backs, start as usize);
    }
    // An L-type suffix is larger than the next one, so a rising pass meets that one first.
    let mut fronts = bounds.clone();
    put_at_front(&mut order, &mut fronts, text.len() - 1);
    for place in 0..text.len() {
        let next = order[place] as usize;
        if next > 0 && !is_s_type[next - 1] {
            put_at_front(&mut order, &mut fronts, next - 1);
        }
    }
    // Likewise, a falling pass places the S-type suffixes.
    backs.copy_from_slice(&bounds[1..]);
    for place in (0..text.len()).rev() {
        let next = order[place] as usize;
        if next > 0 && is_s_type[next - 1] {
            put_at_back(&mut order, &mut backs, next - 1);
        }
    }
    order
}
