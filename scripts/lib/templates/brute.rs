//! Answers by the plainest method, however slow. Share no idea with the solution.

#[path = "../../src/tools/input.rs"]
mod input;
use input::Input;

fn answer(numbers: &[i64]) -> i64 {
    todo!("try every possibility for {} numbers", numbers.len())
}

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let numbers: Vec<i64> = input.read_vec(n);
    println!("{}", answer(&numbers));
}
