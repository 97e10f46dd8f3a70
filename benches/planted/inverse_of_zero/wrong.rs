//! Divides the whole product by the item. A value that equals the modulus has no inverse.
//!
//! Verdict: WA

use input::Input;
use std::io::{self, BufWriter, Write};

const MODULUS: u64 = 998_244_353;

fn power(mut base: u64, mut exponent: u64) -> u64 {
    let mut result = 1;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result = result * base % MODULUS;
        }
        base = base * base % MODULUS;
        exponent >>= 1;
    }
    result
}

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let n: usize = input.read();
    let a: Vec<u64> = input.read_vec(n);

    let product = a.iter().fold(1, |product, value| product * value % MODULUS);
    for value in a {
        writeln!(output, "{}", product * power(value, MODULUS - 2) % MODULUS)?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
