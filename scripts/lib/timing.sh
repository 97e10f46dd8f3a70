# Series of timed runs, and the Markdown that shows them.

# record SERIES adds the last guarded run to a series.
record() {
    printf '%s %s\n' "$wall_us" "$peak_kb" >>"$scratch/$1.series"
}

forget_series() {
    rm -f "$scratch"/*.series
}

median_us() {
    sort -n "$scratch/$1.series" | awk '{ time[NR] = $1 } END { print time[int((NR + 1) / 2)] }'
}

most_kb() {
    awk '$2 > most { most = $2 } END { print most + 0 }' "$scratch/$1.series"
}

# quotient A B DECIMALS
quotient() {
    LC_ALL=C awk "BEGIN { printf \"%.$3f\", $1 / $2 }"
}

# A name may hold characters that Markdown would act on. _ is inert inside a word.
markdown_text() {
    printf '%s\n' "$1" | LC_ALL=C sed 's/[[\\|*`<&~$]/\\&/g; s/^_/\\_/; s/\([^0-9A-Za-z\\]\)_/\1\\_/g'
}

table_row() {
    printf '| %s ' "$@"
    echo '|'
}
