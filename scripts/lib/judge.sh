# Decides one case's verdict, and explains it.

short_input_bytes=400

# Sets $verdict unless the solution ends well. $case_cpu_us and $case_peak_kb
# keep its figures, since a checker may run next.
run_solution() {
    run_guarded solution "$time_limit_ms" "$memory_limit_kb" "$1" "$solution"
    verdict=$fault case_cpu_us=$cpu_us case_peak_kb=$peak_kb judged_by=guard
    [ -z "$verdict" ]
}

# judge INPUT EXPECTED, with absolute paths. Sets $verdict, and fails unless AC.
judge() {
    if ! run_solution "$1"; then
        return 1
    elif [ "$checker" ]; then
        ask_checker "$2"
    # From 0xEF up it may start a BOM, which is no part of the expected text.
    elif [ "$first_byte" -lt $((0xEF)) ] && cmp -s "$2" "$scratch/solution.out"; then
        verdict=AC
    else
        judged_by=comparison
        bin/text.tool compare "$rule" "$2" "$scratch/solution.out" >"$scratch/diff" 2>&1
        case $? in
            0) verdict=AC ;;
            1) verdict=WA ;;
            *) unreadable_expected ;;
        esac
    fi
    [ "$verdict" = AC ]
}

unreadable_expected() {
    verdict=ERR judged_by=guard cause="cannot read the expected output: $(cat "$scratch/diff")"
}

ask_checker() {
    if ! bin/text.tool plain "$1" >"$scratch/answer" 2>"$scratch/diff"; then
        unreadable_expected
        return
    fi
    run_helper checker /dev/null "$checker" "$scratch/solution.in" "$scratch/solution.out" "$scratch/answer"
    judged_by=checker
    case "$fault $ending $ending_number" in
        ' exit 0') verdict=AC ;;
        'RE exit '[12]) verdict=WA cause="the checker rejects the output" ;;
        *) verdict=ERR cause="the checker failed: $cause" ;;
    esac
}

# Prints why the case that was just judged did not pass.
explain_verdict() {
    case $judged_by in
        comparison) indent <"$scratch/diff" ;;
        checker)
            say "$cause"
            cat "$scratch/checker.out" >>"$scratch/checker.err"
            show_file checker "$scratch/checker.err"
            show_file printed "$scratch/solution.out"
            ;;
        *)
            say "$cause"
            [ "$verdict" != OLE ] || show_file printed "$scratch/solution.out"
            ;;
    esac
    show_stderr "$scratch/solution.err"
    if [ "$verdict" != ERR ] && [ $(($(wc -c <"$scratch/solution.in"))) -le "$short_input_bytes" ]; then
        show_file input "$scratch/solution.in"
    fi
}
