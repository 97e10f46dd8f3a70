//! T grows to the judge's 10,000.

#[path = "../../src/tools/random.rs"]
mod random;

fn main() {
    let (mut random, size) = random::from_args();
    println!("{}", random.between(1, 3 * size));
    println!("{}", random.between(1, size * size));
    println!("{}", random.between(0, 1));
}
