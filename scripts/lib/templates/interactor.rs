//! Talks to the solution on stdin and stdout. Called as `interactor INPUT OUTPUT [ANSWER]`.
//!
//! As an example, it plays guess-the-number: INPUT holds n and the secret.

const MOST_QUESTIONS: usize = 20;

fn main() {
    let input = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().flat_map(str::parse).collect();
    let (n, secret) = (numbers[0], numbers[1]);

    // `println!` flushes each line.
    println!("{n}");
    for asked in 0.. {
        match hear() {
            ('!', guess) if guess == secret => return,
            ('!', guess) => reject(&format!("answered {guess}, not {secret}")),
            _ if asked == MOST_QUESTIONS => reject("too many questions"),
            (_, guess) if secret < guess => println!("<"),
            (_, guess) if secret > guess => println!(">"),
            _ => println!("="),
        }
    }
}

/// The solution's next line: `? NUMBER` or `! NUMBER`.
fn hear() -> (char, i64) {
    let Some(Ok(line)) = std::io::stdin().lines().next() else {
        reject("the solution stopped before it answered");
    };
    match (
        line.chars().next(),
        line.get(1..).map(|rest| rest.trim().parse()),
    ) {
        (Some(kind @ ('?' | '!')), Some(Ok(number))) => (kind, number),
        _ => reject(&format!("cannot read {line:?}")),
    }
}

/// WA. A panic would be ERR: the interactor's own fault.
fn reject(reason: &str) -> ! {
    eprintln!("{reason}");
    std::process::exit(1)
}
