//! n grows to 10, where every count has passed the modulus.

#[path = "../../src/tools/random.rs"]
mod random;

fn main() {
    let (mut random, size) = random::from_args();
    let n = random.between(1, 2 + size / 12);
    println!("{n}\n{}", random.line(n, 0, 1));
}
