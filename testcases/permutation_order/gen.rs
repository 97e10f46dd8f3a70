//! Either query; N grows to 8.

#[path = "../../src/tools/random.rs"]
mod random;

fn main() {
    let (mut random, size) = random::from_args();
    let n = random.between(1, 2 + size / 16);
    if random.between(1, 2) == 1 {
        println!("{n}\n1 {}", random.between(1, (1..=n).product()));
    } else {
        let mut permutation: Vec<String> = (1..=n).map(|value| value.to_string()).collect();
        random.shuffle(&mut permutation);
        println!("{n}\n2 {}", permutation.join(" "));
    }
}
