//! n grows to 8, as far as listing every order stays quick.

#[path = "../../src/tools/random.rs"]
mod random;

fn main() {
    let (mut random, size) = random::from_args();
    let n = random.between(1, 2 + size / 16);
    println!("{n} {}", random.between(1, (1..=n).product()));
}
