//! Count the elements that no element at another position divides.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let values: Vec<usize> = input.read_vec(n);

    let largest = *values.iter().max().unwrap();
    let mut divisors = vec![0_u32; largest + 1];
    let mut copies = vec![0_u32; largest + 1];
    for &value in &values {
        copies[value] += 1;
        if copies[value] > 2 {
            continue;
        }
        for multiple in (value..=largest).step_by(value) {
            divisors[multiple] += 1;
        }
    }
    let count = values.iter().filter(|&&value| divisors[value] == 1).count();
    println!("{count}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
