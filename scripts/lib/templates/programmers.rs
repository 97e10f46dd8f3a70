//! The task, the idea and the complexity.

fn solution(numbers: Vec<i64>) -> i64 {
    todo!("solve for {} numbers", numbers.len())
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let input = &mut text.trim_start_matches('\u{feff}');
    let answer = solution(Value::read(input));
    assert!(input.trim().is_empty(), "the input has more arguments");
    println!("{answer:?}");
}

// The rest reads arguments as the site prints them.

trait Value {
    fn read(input: &mut &str) -> Self;
}

impl<T: Value> Value for Vec<T> {
    fn read(input: &mut &str) -> Self {
        assert!(take(input, '['), "expected an array");
        std::iter::from_fn(|| (!take(input, ']')).then(|| T::read(input))).collect()
    }
}

impl Value for String {
    fn read(input: &mut &str) -> Self {
        assert!(take(input, '"'), "expected a string in quotes");
        let (mut text, mut rest) = (String::new(), input.chars());
        loop {
            match rest.next().expect("expected a closing quote") {
                '"' => break *input = rest.as_str(),
                '\\' => text.extend(rest.next()),
                plain => text.push(plain),
            }
        }
        text
    }
}

impl Value for i64 {
    fn read(input: &mut &str) -> Self {
        word(input).parse().expect("expected an integer")
    }
}

impl Value for f64 {
    fn read(input: &mut &str) -> Self {
        word(input).parse().expect("expected a number")
    }
}

impl Value for bool {
    fn read(input: &mut &str) -> Self {
        word(input).parse().expect("expected true or false")
    }
}

fn skip_gap(input: &mut &str) {
    let gap = input.bytes().take_while(|&b| b <= b' ' || b == b',');
    *input = &input[gap.count()..];
}

/// Whether `mark` comes next.
fn take(input: &mut &str, mark: char) -> bool {
    skip_gap(input);
    input.strip_prefix(mark).map(|rest| *input = rest).is_some()
}

fn word<'a>(input: &mut &'a str) -> &'a str {
    skip_gap(input);
    let length = input.bytes().take_while(|&b| b > b',' && b != b']').count();
    let (word, rest) = input.split_at(length);
    *input = rest;
    word
}
