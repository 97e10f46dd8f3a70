//! Tries every subset, keeps those of the right size and sorts them.

pub fn choices(n: usize, m: usize) -> String {
    let mut subsets: Vec<Vec<usize>> = (0..1usize << n)
        .map(|mask| (1..=n).filter(|x| mask >> (x - 1) & 1 == 1).collect())
        .collect();
    subsets.retain(|subset| subset.len() == m);
    subsets.sort();
    let lines = subsets.iter().map(|subset| format!("{subset:?}\n"));
    lines.collect::<String>().replace(['[', ',', ']'], "")
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let input: Vec<usize> = text.split_whitespace().flat_map(str::parse).collect();
    print!("{}", choices(input[0], input[1]));
}
