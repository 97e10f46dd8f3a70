#!/bin/sh
# Usage: benches/pages.sh FOLDER [RESULTS]
#
# Translates each saved page in FOLDER, and prints how many get reading code that
# reads every sample, a format that runs, and a format with no unchecked line.
# Pages whose names start with cf_ are counted as Codeforces, and the others as
# AtCoder. RESULTS is a new folder that keeps what was made of each page.

set -eu
[ -d "${1:-}" ] || { echo "usage: benches/pages.sh FOLDER [RESULTS]" >&2 && exit 2; }
PAGES=$(cd "$1" && pwd)
if [ $# -gt 1 ]; then
    mkdir "$2"
    RESULTS=$(cd "$2" && pwd)
else
    RESULTS=$(mktemp -d)
    trap 'rm -rf "$RESULTS"' EXIT
fi
export PAGES RESULTS
cd "$(dirname "$0")/.."
cargo test --quiet --release --example finder -- --ignored translate_a_folder_of_pages >&2

# The solutions become the modules of one program. In it todo! gives 0, and each
# main ends by checking that the input has no more words.
{
    echo "#[path = \"$PWD/src/tools/input.rs\"] mod input;"
    # shellcheck disable=SC2016 # It is Rust.
    echo 'macro_rules! todo { ($($text:tt)*) => {{ drop(format!($($text)*)); 0 }} }'
    arms=''
    for solution in "$RESULTS"/*/solution.rs; do
        folder=${solution%/*}
        module=page_$(printf %s "${folder##*/}" | cksum | cut -d ' ' -f 1)
        echo "pub mod $module {"
        sed -e '/^#\[path/d' -e 's/^mod input;/use crate::input;/' -e 's/^fn main/pub &/' \
            -e 's/^    output.flush()/    input.end(); &/' "$solution"
        echo '}'
        arms="$arms r#\"${folder##*/}\"# => $module::main().unwrap(),"
    done
    echo "fn main() { match &std::env::args().nth(1).unwrap()[..] { $arms _ => panic!() } }"
} >"$RESULTS/all.rs"
rustc --edition 2021 -D warnings -o "$RESULTS/all" "$RESULTS/all.rs"

reads_every_sample() {
    for sample in "$1"/*.in; do
        "$RESULTS/all" "${1##*/}" <"$sample" >/dev/null 2>&1 || return 1
    done
}

for folder in "$RESULTS"/*/; do
    folder=${folder%/}
    case ${folder##*/} in cf_*) site=Codeforces ;; *) site=AtCoder ;; esac
    reads=0 runs=0 is_whole=0
    ! reads_every_sample "$folder" || reads=1
    [ ! -f "$folder/format.txt" ] || runs=1
    [ "$runs" = 0 ] || grep -q '^unchecked:' "$folder/format.txt" || is_whole=1
    echo "$site $reads $runs $is_whole"
done | awk '
    { pages[$1]++; reads[$1] += $2; runs[$1] += $3; whole[$1] += $4 }
    END {
        for (site in pages) {
            n = pages[site]
            printf "%s, %d pages: reading code %d (%.1f%%), a format that runs %d (%.1f%%), ", site, n,
                reads[site], 100 * reads[site] / n, runs[site], 100 * runs[site] / n
            printf "with no unchecked line %d (%.1f%%)\n", whole[site], 100 * whole[site] / n
        }
    }' | sort
