//! Prints one valid input. `size` grows from 1 to 100; let it bound the input,
//! so that the first failure is a small one.

#[path = "../../src/tools/random.rs"]
mod random;

fn main() {
    let (mut random, size) = random::from_args();
    let n = random.between(1, size);
    println!("{n}");
    println!("{}", random.line(n, 1, 10 * size));
}
