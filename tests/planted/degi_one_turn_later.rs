//! A wrong bundegi that passes both samples: it has each 데기 follow its 뻔 at once.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let input: Vec<usize> = text.split_whitespace().flat_map(str::parse).collect();
    let (people, t, word) = (input[0], input[1], input[2]);

    // Round 1 is written out, and right.
    let mut turns = [vec![0, 2, 4, 5], vec![1, 3, 6, 7]];
    let (mut round, mut start) = (2, 8);
    while turns[0].len() < t {
        for turn in [0, 2].into_iter().chain(4..5 + round) {
            turns[0].push(start + turn);
            turns[1].push(start + turn + 1);
        }
        start += 2 * (round + 3);
        round += 1;
    }
    println!("{}", turns[word][t - 1] % people);
}
