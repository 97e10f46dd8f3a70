//! Judges what the solution printed. Called as `checker INPUT OUTPUT ANSWER`.

fn main() {
    let [input, printed, answer] = [1, 2, 3].map(words_of);
    if printed.len() != answer.len() && !answer.is_empty() {
        reject(&format!(
            "printed {} words, not {}",
            printed.len(),
            answer.len()
        ));
    }
    todo!("test the printed words against the input's {}", input.len())
}

fn words_of(argument: usize) -> Vec<String> {
    let bytes = std::fs::read(std::env::args().nth(argument).unwrap()).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    text.split_whitespace().map(String::from).collect()
}

/// WA. A panic would be ERR: the checker's own fault.
fn reject(reason: &str) -> ! {
    eprintln!("{reason}");
    std::process::exit(1)
}
