//! Judges what the solution printed. Called as `checker INPUT OUTPUT ANSWER`.
//! `reject` is WA, and so is output that cannot be read. A panic is ERR: the checker's own fault.

#[path = "../../src/tools/input.rs"]
mod input;
use input::{reject, Input};

fn main() {
    let mut input = Input::from_argument(1);
    let printed = words_of(Input::from_argument(2).rejecting());
    let answer = words_of(Input::from_argument(3));
    if printed.len() != answer.len() && !answer.is_empty() {
        let (found, wanted) = (printed.len(), answer.len());
        reject(&format!("printed {found} words, not {wanted}"));
    }
    let n: usize = input.read();
    todo!("test the printed words against the input's {n} numbers")
}

fn words_of(mut file: Input) -> Vec<String> {
    std::iter::from_fn(|| file.try_read()).collect()
}
