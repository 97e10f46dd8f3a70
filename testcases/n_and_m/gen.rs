//! N grows to 12, past the judge's 8, so that two-digit numbers appear.

#[path = "../../src/tools/random.rs"]
mod random;

fn main() {
    let (mut random, size) = random::from_args();
    let n = random.between(1, 2 + size / 10);
    println!("{n} {}", random.between(1, n));
}
