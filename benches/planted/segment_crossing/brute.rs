//! Checks each end against the other segment, and then checks for a proper crossing.

use input::Input;

type Point = (i64, i64);

fn turn(a: Point, b: Point, c: Point) -> i64 {
    ((b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)).signum()
}

fn lies_on(a: Point, b: Point, p: Point) -> bool {
    turn(a, b, p) == 0 && (a.0 - p.0) * (b.0 - p.0) + (a.1 - p.1) * (b.1 - p.1) <= 0
}

fn main() {
    let mut input = Input::new();
    let tests: usize = input.read();
    for _ in 0..tests {
        let [a, b, c, d]: [Point; 4] = std::array::from_fn(|_| input.read_pair());
        let touch = lies_on(a, b, c) || lies_on(a, b, d) || lies_on(c, d, a) || lies_on(c, d, b);
        let cross = turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
        println!("{}", if touch || cross { "Yes" } else { "No" });
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
