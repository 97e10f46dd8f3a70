//! Steps from each permutation to the next.

pub fn all_permutations(n: usize) -> impl Iterator<Item = Vec<usize>> {
    std::iter::successors(Some((1..=n).collect()), |previous: &Vec<usize>| {
        let mut next = previous.clone();
        let rise = next.windows(2).rposition(|pair| pair[0] < pair[1])?;
        let larger = next.iter().rposition(|&value| value > next[rise])?;
        next.swap(rise, larger);
        next[rise + 1..].reverse();
        Some(next)
    })
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let input: Vec<usize> = text.split_whitespace().flat_map(str::parse).collect();
    let mut all = all_permutations(input[0]);
    if input[1] == 1 {
        let found = all.nth(input[2] - 1).unwrap();
        let numbers: Vec<String> = found.iter().map(usize::to_string).collect();
        println!("{}", numbers.join(" "));
    } else {
        println!("{}", all.position(|p| p == input[2..]).unwrap() + 1);
    }
}
