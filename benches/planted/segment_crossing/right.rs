//! For each test, print whether the segments AB and CD share a point. A segment may be a single
//! point.

use input::Input;

type Point = (i64, i64);

fn turn(a: Point, b: Point, c: Point) -> i64 {
    ((b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)).signum()
}

fn overlap(a: i64, b: i64, c: i64, d: i64) -> bool {
    a.min(b) <= c.max(d) && c.min(d) <= a.max(b)
}

fn main() {
    let mut input = Input::new();
    let tests: usize = input.read();
    for _ in 0..tests {
        let [a, b, c, d]: [Point; 4] = std::array::from_fn(|_| input.read_pair());
        let turns = [turn(a, b, c), turn(a, b, d), turn(c, d, a), turn(c, d, b)];
        let meet = if turns == [0; 4] {
            overlap(a.0, b.0, c.0, d.0) && overlap(a.1, b.1, c.1, d.1)
        } else {
            turns[0] * turns[1] <= 0 && turns[2] * turns[3] <= 0
        };
        println!("{}", if meet { "Yes" } else { "No" });
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
