# Runs all the cases of a problem.

tab='	'
most_notices=10

# `._NAME` files are what macOS adds to archives.
list_cases() (
    cd "testcases/$name" 2>/dev/null || exit 0
    LC_ALL=C find -L . ! -type d ! -name '._*' 2>&1 |
        LC_ALL=C awk -f "$root/scripts/lib/cases.awk" | LC_ALL=C sort
)

# check_problem [FUNCTION] reports each case of $name, and calls
# FUNCTION CASE INPUT for each that passes.
check_problem() {
    local judged_before=$((passed + failed)) misnamed=0 kind padding case_name
    list_cases >"$scratch/cases" || die "cannot list testcases/$name"
    prepare_problem || return
    while IFS=$tab read -r _ kind padding case_name <&5; do
        case $kind in
            .*) check_case "$kind" "$case_name" "${padding#??}" "${1:-:}" ;;
            checker) notice "testcases/$name/$case_name is not used: a checker is checker.rs, or an executable named checker" ;;
            misnamed)
                misnamed=$((misnamed + 1))
                [ "$misnamed" -gt "$most_notices" ] ||
                    notice "testcases/$name/$case_name is not run: a case is X.in with X.out or X.ans"
                ;;
            *) report_problem ERR "testcases/$name/ holds a file that cannot be listed, or has a control character in its name: $case_name" ;;
        esac
    done 5<"$scratch/cases"
    [ "$misnamed" -le "$most_notices" ] ||
        notice "$((misnamed - most_notices)) more such files in testcases/$name/ are not run"
    [ $((passed + failed)) -gt "$judged_before" ] ||
        report_problem ERR "no cases: save a sample as testcases/$name/1.in and 1.out"
}

# check_case KIND CASE PADDING FUNCTION
check_case() {
    local label="$name/$2" stem="testcases/$name/$2" expected
    expected=$stem.${1##*.}
    if ! case_is_usable "$1" "$stem" "$expected"; then
        report ERR "$label"
        say "$cause"
    elif [ "$1" = .in ]; then
        run_solution "$root/$stem.in"
        verdict=ERR
        report_case "$label" "$3"
        say "no expected output: there is no $stem.out or .ans"
        [ -z "$cause" ] || say "$cause"
        [ -s "$scratch/solution.out" ] || say "printed nothing"
        show_file printed "$scratch/solution.out"
        show_stderr "$scratch/solution.err"
    elif judge "$root/$stem.in" "$root/$expected"; then
        report_case "$label" "$3"
        "$4" "$2" "$root/$stem.in"
    else
        report_case "$label" "$3"
        explain_verdict
    fi
}

# case_is_usable KIND STEM EXPECTED sets $cause if it is not.
case_is_usable() {
    if [ "${1#.in}" = "$1" ]; then
        cause="$3 has no input: there is no $2.in"
    elif [ ! -f "$2.in" ]; then
        cause="$2.in is not a readable file"
    elif [ ! -f "$3" ]; then
        cause="$3 is not a readable file"
    elif [ "$1" = .in.out.ans ] && ! same_text "$2.out" "$3" >/dev/null 2>&1; then
        cause="$2.out and $3 differ: keep only the right one"
    else
        return 0
    fi
    return 1
}

# The comparison takes its second file as printed, so that one is made plain first.
same_text() {
    bin/text.tool plain "$2" >"$scratch/answer" && bin/text.tool compare lines "$1" "$scratch/answer"
}
