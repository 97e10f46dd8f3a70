//! Counts the points on the line through each pair.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let points: Vec<(i64, i64)> = (0..n).map(|_| input.read_pair()).collect();

    let mut best = 1;
    for (place, a) in points.iter().enumerate() {
        for b in &points[..place] {
            let on_line = points
                .iter()
                .filter(|c| (b.0 - a.0) * (c.1 - a.1) == (b.1 - a.1) * (c.0 - a.0));
            best = best.max(on_line.count());
        }
    }
    println!("{best}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
