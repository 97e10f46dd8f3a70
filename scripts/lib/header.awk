# Reads a solution's limit lines. Prints time=MS, memory=KB and tolerance=ERROR
# for those present; or says which line is unreadable, and fails.

BEGIN {
    scale["time", "s"] = scale["time", "sec"] = scale["time", "초"] = 1000
    scale["time", "second"] = scale["time", "seconds"] = 1000
    scale["time", "ms"] = 1
    scale["memory", "kb"] = scale["memory", "kib"] = 1
    scale["memory", "mb"] = scale["memory", "mib"] = scale["memory", "megabytes"] = 1024
    scale["memory", "gb"] = scale["memory", "gib"] = 1024 * 1024
    scale["tolerance", ""] = 1
    lowest["time"] = 1; highest["time"] = 3600 * 1000
    lowest["memory"] = 1024; highest["memory"] = 65536 * 1024
    lowest["tolerance"] = 0; highest["tolerance"] = 1
    example["time"] = "Time limit: 0.5 s"
    example["memory"] = "Memory limit: 128 MB"
    example["tolerance"] = "Tolerance: 1e-6"
}

{
    line = tolower($0)
    if (NR == 1 && index(line, "\357\273\277") == 1) line = substr(line, 4)
    gsub(/[ \t\r]+/, " ", line)
    # The header is the comments before the first line of code.
    if (!in_block && line !~ /^ ?($|\/[\/*]|#!)/) exit
    if (line ~ /^ ?\/\*/) in_block = 1
    if (sub(/\*\/.*/, "", line)) in_block = 0
    sub(/^[ \/*!_`#-]+/, "", line)

    # Without a colon or a number, such words are prose.
    if (line !~ /^(time ?limit|memory ?limit|tolerance)[ *_`]*([:=0-9]|：)/) next
    match(line, /^(time|memory|tolerance)/)
    key = substr(line, 1, RLENGTH)
    sub(/^[a-z ]+:/, "", line)
    sub(/^ /, "", line)
    match(line, /^([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?/)
    number = RSTART ? substr(line, 1, RLENGTH) : ""
    unit = substr(line, length(number) + 1)
    gsub(/^ | $/, "", unit)

    if (key in found) fail("repeats an earlier line")
    if (number == "" || !((key, unit) in scale)) fail("should read like \"//! " example[key] "\"")
    value = number * scale[key, unit]
    if (value < lowest[key] || value > highest[key]) fail("is out of range")
    found[key] = key == "tolerance" ? number : sprintf("%d", value + 0.5)
}

function fail(reason) {
    gsub(/[[:cntrl:]]/, "")
    problem = sprintf("line %d, \"%s\", %s", NR, $0, reason)
    exit
}

END {
    if (problem != "") { print problem; exit 1 }
    for (key in found) print key "=" found[key]
}
