//! Says the chant word by word.

/// The turns, counted from 0, on which `word` is said.
pub fn turns_of(word: usize) -> impl Iterator<Item = usize> {
    let round = |r: usize| [vec![0, 1, 0, 1], vec![0; r + 1], vec![1; r + 1]].concat();
    let chant = (1..).flat_map(round).enumerate();
    chant.filter_map(move |(turn, said)| (said == word).then_some(turn))
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let input: Vec<usize> = text.split_whitespace().flat_map(str::parse).collect();
    let (people, t, word) = (input[0], input[1], input[2]);
    println!("{}", turns_of(word).nth(t - 1).unwrap() % people);
}
