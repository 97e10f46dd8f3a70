#!/bin/sh
# Times a format against the helpers that it replaces: writing 10 MB against a gen.rs, and reading
# them against a validator.rs. Then times a whole passing stress test. Prints a Markdown table.
# It needs a `date` that knows %N.

set -eu
# shellcheck source=benches/workspace.sh
. "$(dirname "$0")/workspace.sh"

# median COMMAND...: of nine runs, in nanoseconds.
median() {
    for _ in 1 2 3 4 5 6 7 8 9; do
        start=$(date +%s%N)
        "$@" >/dev/null
        echo $(($(date +%s%N) - start))
    done | sort -n | sed -n 5p
}

# row TASK TIME AGAINST ITS_TIME
row() {
    awk -v task="$1" -v ours="$2" -v title="$3" -v theirs="$4" 'BEGIN {
        printf "| %s | %d ms | %s | %d ms | %.2f× |\n", task, ours / 1e6, title, theirs / 1e6, ours / theirs
    }'
}

# The format's code, optimised as the scripts optimise it, in a program that only calls it.
rustc --edition 2021 -C opt-level=z -C panic=abort -o by_format "$project/benches/format/by_format.rs"
for helper in gen validator; do
    rustc --edition 2021 --cap-lints allow -O -o "$helper" "$project/benches/format/$helper.rs"
done

printf 'n\na[n]\n1 ≤ n ≤ 10^6\n|a| ≤ 10^9\n' >list.txt
printf 'n q\nq times: l r x\n1 ≤ l ≤ r ≤ n ≤ 10^6\n1 ≤ q ≤ 4e5\n|x| ≤ 10^9\n' >queries.txt

# from_input COMMAND...
from_input() {
    "$@" <input
}

echo '| Task | Time | Against | Its time | Ratio |'
echo '| --- | ---: | --- | ---: | ---: |'
for kind in list queries; do
    ./gen "$kind" >input
    row "Writing the $kind" "$(median ./by_format write "$kind.txt")" gen.rs "$(median ./gen "$kind")"
    row "Reading the $kind" "$(median from_input ./by_format read "$kind.txt")" \
        validator.rs "$(median from_input ./validator "$kind")"
done

mkdir -p testcases/sum
grep -v '^//' scripts/lib/templates/format.txt >testcases/sum/format.txt
printf '1\n2 1\n3 4\n' >testcases/sum/1.in
echo 7 >testcases/sum/1.out
cat >src/bin/sum.rs <<'END'
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sum = |line: &str| line.split_whitespace().flat_map(str::parse::<i64>).sum::<i64>();
    let sums: String = text.lines().skip(2).step_by(2).map(|line| format!("{}\n", sum(line))).collect();
    print!("{sums}");
}
END
sed 's/i64/i128/g' src/bin/sum.rs >testcases/sum/brute.rs
scripts/stress.sh sum >/dev/null
printf '\nA passing stress.sh with a brute force: %d ms\n' $(($(median scripts/stress.sh sum) / 1000000))
rm testcases/sum/brute.rs
printf 'A passing stress.sh without one: %d ms\n' $(($(median scripts/stress.sh sum) / 1000000))
