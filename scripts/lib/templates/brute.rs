//! Answers by the plainest method, however slow. Share no idea with the solution.

fn answer(numbers: &[i64]) -> i64 {
    todo!("try every possibility for {} numbers", numbers.len())
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut number = || -> i64 { words.next().unwrap().parse().unwrap() };

    let n = number();
    let numbers: Vec<i64> = (0..n).map(|_| number()).collect();
    println!("{}", answer(&numbers));
}
