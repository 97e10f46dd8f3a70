//! Up to 8 dice. Small sizes have few distinct faces, hence draws and ties.

#[path = "../../src/tools/random.rs"]
mod random;

fn main() {
    let (mut random, size) = random::from_args();
    let n = 2 * random.between(1, 2 + size / 40);
    println!("{n}");
    for _ in 0..n {
        println!("{}", random.line(6, 1, size.min(100)));
    }
}
