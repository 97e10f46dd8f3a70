//! Lists every order and sorts the list.

pub fn all_orders(n: usize) -> Vec<Vec<usize>> {
    let mut orders: Vec<Vec<usize>> = vec![Vec::new()];
    for person in 1..=n {
        for order in std::mem::take(&mut orders) {
            for place in 0..person {
                orders.push([&order[..place], &[person], &order[place..]].concat());
            }
        }
    }
    orders.sort();
    orders
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = text.split(|c: char| !c.is_ascii_digit());
    let input: Vec<usize> = words.flat_map(str::parse).collect();
    let order = &all_orders(input[0])[input[1] - 1];
    let people: Vec<String> = order.iter().map(usize::to_string).collect();
    println!("{}", people.join(" "));
}
