//! Talks to the solution on stdin and stdout. Called as `interactor INPUT OUTPUT [ANSWER]`.
//! `reject` is WA, and so is a line that cannot be read. A panic is ERR: the interactor's own fault.
//!
//! As an example, it plays guess-the-number: INPUT holds n and the secret.

#[path = "../../src/tools/input.rs"]
mod input;
use input::{reject, Input};

const MOST_QUESTIONS: usize = 20;

fn main() {
    let (n, secret): (i64, i64) = Input::from_argument(1).read_pair();
    let mut solution = Input::new().rejecting();

    // `println!` flushes each line.
    println!("{n}");
    for asked in 0.. {
        let Some(kind) = solution.try_read::<char>() else {
            reject("the solution stopped before it answered");
        };
        let guess: i64 = solution.read();
        match kind {
            '!' if guess == secret => return,
            '!' => reject(&format!("answered {guess}, not {secret}")),
            '?' if asked == MOST_QUESTIONS => reject("too many questions"),
            '?' if secret < guess => println!("<"),
            '?' if secret > guess => println!(">"),
            '?' => println!("="),
            _ => reject(&format!("cannot read {kind:?} as ? or !")),
        }
    }
}
