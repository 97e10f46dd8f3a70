#!/bin/sh
# Times each template's reader against reading everything and splitting it, on
# a million pairs of numbers. Each row shares its input with the "by_split" row under it.

set -eu
# shellcheck source=benches/workspace.sh
. "$(dirname "$0")/workspace.sh"

scripts/new.sh reader >/dev/null
printf 'pairs\tresult\n[[1, 2]]\t1\n' | scripts/new.sh --table table >/dev/null
sed 's/todo!.*/numbers.len() as i64 \/ 2/' src/bin/reader.rs >edited && mv edited src/bin/reader.rs
sed 's/todo!.*/pairs.len() as i64/' src/bin/table.rs >edited && mv edited src/bin/table.rs

# splitter NAME SPLIT COUNT
splitter() {
    mkdir "testcases/$1_by_split"
    cp "testcases/$1"/* "testcases/$1_by_split/"
    echo "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers: Vec<i64> = text.$2.flat_map(str::parse).collect();
        println!(\"{}\", $3);
    }" >"src/bin/$1_by_split.rs"
}

# pairs START FORMAT END
pairs() {
    awk -v start="$1" -v format="$2" -v end="$3" 'BEGIN {
        print start
        for (i = 0; i < 1000000; i++) printf format, rand() * 1e9, rand() * 1e9
        print end
    }'
}

pairs 2000000 '%d %d\n' '' >testcases/reader/1.in
pairs '[' '[%d, %d], ' ']' >testcases/table/1.in
echo 1000000 | tee testcases/reader/1.out >testcases/table/1.out
splitter reader 'split_ascii_whitespace()' 'numbers.len() / 2'
splitter table "split(['[', ']', ',', ' '])" \
    'std::hint::black_box(numbers.chunks(2).map(Vec::from).collect::<Vec<_>>()).len()'

# Three million numbers are only summed, so that nearly all the time is reading.
mkdir testcases/sum
sed -e 's/let numbers: Vec<i64> = .*/let sum: i64 = (0..n).map(|_| input.read::<i64>()).sum();/' \
    -e 's/solve(&numbers)/sum/' src/bin/reader.rs >src/bin/sum.rs
awk 'BEGIN { print 3000000; for (i = 0; i < 1500000; i++) { x = int(rand() * 1e9); print x, -x } }' \
    >testcases/sum/1.in
echo 0 >testcases/sum/1.out
mkdir testcases/sum_by_split
cp testcases/sum/* testcases/sum_by_split/
echo 'fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = text.split_ascii_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap());
    println!("{}", numbers.sum::<i64>());
}' >src/bin/sum_by_split.rs
scripts/bench.sh
