//! Print the sum of the smallest prime factors of the values.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<usize> = input.read_vec(n);

    let highest = *a.iter().max().unwrap();
    // A prime keeps its 0.
    let mut factors = vec![0_u16; highest + 1];
    for d in (2..).take_while(|d| d * d <= highest) {
        if factors[d] == 0 {
            for multiple in (d * d..=highest).step_by(d) {
                if factors[multiple] == 0 {
                    factors[multiple] = d as u16;
                }
            }
        }
    }
    let mut total = 0;
    for value in a {
        total += match factors[value] {
            0 => value,
            factor => usize::from(factor),
        };
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
