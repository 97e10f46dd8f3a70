//! For each item, print the product of all the others, modulo 998244353.

use input::Input;
use std::io::{self, BufWriter, Write};

const MODULUS: u64 = 998_244_353;

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let n: usize = input.read();
    let a: Vec<u64> = input.read_vec(n);

    let mut after = vec![1; n + 1];
    for i in (0..n).rev() {
        after[i] = after[i + 1] * a[i] % MODULUS;
    }
    let mut before = 1;
    for i in 0..n {
        writeln!(output, "{}", before * after[i + 1] % MODULUS)?;
        before = before * a[i] % MODULUS;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
