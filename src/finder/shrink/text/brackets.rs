//! Deletes matching pairs of brackets, which no span of letters can do.

use super::editable::Text;
use super::Shrinker;

/// The places of each opening bracket and of the one that closes it on its line, inner pairs first.
fn pairs(text: &str) -> Vec<(usize, usize)> {
    let mut pairs: Vec<(usize, usize)> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    let bytes = text.as_bytes();
    for (place, byte) in bytes.iter().enumerate() {
        match (open.last().map(|&start| bytes[start]), byte) {
            (_, b'(' | b'[' | b'{' | b'<') => open.push(place),
            (Some(b'('), b')') | (Some(b'['), b']') | (Some(b'{'), b'}') | (Some(b'<'), b'>') => {
                pairs.extend(open.pop().map(|start| (start, place)));
            }
            (_, b'\n') => open.clear(),
            _ => {}
        }
    }
    pairs
}

/// Without the pairs that are not in `kept`. With `has_counts`, a number that was the length of a
/// word on its line or the next is lowered to the new length.
fn keep(base: &Text, pairs: &[(usize, usize)], kept: &[usize], has_counts: bool) -> Text {
    let mut stays = vec![true; base.source.len()];
    for (index, &(start, end)) in pairs.iter().enumerate() {
        let is_kept = kept.binary_search(&index).is_ok();
        (stays[start], stays[end]) = (is_kept, is_kept);
    }
    let mut source = String::new();
    for (place, letter) in base.source.char_indices() {
        if stays[place] {
            source.push(letter);
        }
    }
    let text = Text::parse(source);
    if !has_counts {
        return text;
    }
    text.with_numbers(&mut |(line, word), count| {
        for at in [(line, word + 1), (line + 1, 0)] {
            if base.number(at).is_none() && base.word(at).map(|it| it.len() as i128) == Some(count)
            {
                return Some(text.word(at).map_or(0, str::len) as i128);
            }
        }
        None
    })
}

impl Shrinker<'_> {
    pub(super) fn delete_brackets(&mut self) {
        for has_counts in [true, false] {
            let base = self.best.clone();
            let pairs = pairs(&base.source);
            if !pairs.is_empty() {
                self.delete_items(pairs.len(), &|kept| keep(&base, &pairs, kept, has_counts));
            }
        }
    }
}
