# Turns the output of `find .` into one tab-separated line a case:
#     SORT_KEY  KIND  PADDING  NAME
# KIND lists the files present, such as ".in.out". It is "misnamed" for a file
# that only looks like a case, and "unlisted" for a complaint from find.

BEGIN {
    not_data = "\\.(rs|c|cc|cpp|h|hpp|py|java|kt|go|js|sh|md|pdf|html|png|jpg|svg|json|toml|yaml|yml|zip)$"
    case_word = "(^|[^a-z])(inp?|input|out|output|ans|answer|expected|sample|test|case)s?([^a-z]|$)"
}

# A line break in a name also leads here, through the rest of that name.
!sub(/^\.\//, "") || /[[:cntrl:]]/ {
    gsub(/[[:cntrl:]]/, "?")
    emit("unlisted", "", $0)
    next
}

match($0, /\.(in|out|ans)$/) {
    name = substr($0, 1, RSTART - 1)
    has[name, substr($0, RSTART)] = 1
    width[name] = columns(name)
    if (width[name] > widest) widest = width[name]
    next
}

{ path = tolower($0) }
$0 == "checker" || $0 == "checker.rs" { has_checker = 1; next }
path ~ /^checker(\.|$)/ { stray_checker = $0; next }
path !~ not_data && (path ~ /[0-9]/ || path ~ case_word || path ~ /입력|출력/) { emit("misnamed", "", $0) }

END {
    if (stray_checker != "" && !has_checker) emit("checker", "", stray_checker)
    for (name in width) {
        kind = present(name, ".in") present(name, ".out") present(name, ".ans")
        for (padding = " "; length(padding) <= widest - width[name];) padding = padding " "
        emit(kind, padding, name)
    }
}

function present(name, extension) {
    return (name, extension) in has ? extension : ""
}

# Hangul takes three bytes and two columns.
function columns(text) {
    gsub("[\340-\357]", "", text)
    return length(text)
}

# Each number is preceded by its length, so that 2 sorts before 10.
function natural_key(text,    key, digits) {
    while (match(text, /[0-9]+/)) {
        digits = substr(text, RSTART, RLENGTH)
        key = key substr(text, 1, RSTART - 1)
        text = substr(text, RSTART + RLENGTH)
        sub(/^0+/, "", digits)
        key = key sprintf("%03d", length(digits)) digits
    }
    return key text
}

function emit(kind, padding, name) {
    printf "%s\t%s\t%s \t%s\n", natural_key(name), kind, padding, name
}
