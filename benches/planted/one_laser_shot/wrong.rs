//! Fixes the sign of a direction by dx alone, so straight up and straight down count as different
//! lines.
//!
//! Verdict: WA

use input::Input;
use std::collections::HashMap;

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let points: Vec<(i64, i64)> = (0..n).map(|_| input.read_pair()).collect();

    let mut best = 1;
    for (place, &(x, y)) in points.iter().enumerate() {
        let mut counts = HashMap::new();
        for &(other_x, other_y) in &points[place + 1..] {
            let (mut dx, mut dy) = (other_x - x, other_y - y);
            if dx < 0 {
                (dx, dy) = (-dx, -dy);
            }
            let divisor = gcd(dx, dy.abs());
            let count = counts.entry((dx / divisor, dy / divisor)).or_insert(1);
            *count += 1;
            best = best.max(*count);
        }
    }
    println!("{best}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
