//! For each test, print the k-th smallest divisor of n, or -1 if n has fewer than k divisors.

use input::Input;

fn main() {
    let mut input = Input::new();
    let tests: usize = input.read();
    for _ in 0..tests {
        let (n, k): (u32, usize) = input.read_pair();
        let mut divisors = Vec::new();
        for small in (1..).take_while(|small| small * small <= n) {
            if n % small == 0 {
                divisors.push(small);
                if small * small != n {
                    divisors.push(n / small);
                }
            }
        }
        divisors.sort_unstable();
        match divisors.get(k - 1) {
            Some(divisor) => println!("{divisor}"),
            None => println!("-1"),
        }
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
