//! Sizes its array by the rule of thumb that n has at most about its cube root of divisors. A few
//! numbers below 10^9 have more, up to 1344.
//!
//! Verdict: RE

use input::Input;

fn main() {
    let mut input = Input::new();
    let tests: usize = input.read();
    for _ in 0..tests {
        let (n, k): (u32, usize) = input.read_pair();
        let mut divisors = [0; 1005];
        let mut count = 0;
        for small in (1..).take_while(|small| small * small <= n) {
            if n % small == 0 {
                divisors[count] = small;
                count += 1;
                if small * small != n {
                    divisors[count] = n / small;
                    count += 1;
                }
            }
        }
        divisors[..count].sort_unstable();
        match divisors[..count].get(k - 1) {
            Some(divisor) => println!("{divisor}"),
            None => println!("-1"),
        }
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
