# Talks to the guard. src/tools/guard/main.rs describes the messages.

output_limit_mb=64
# The time on the clock of all guarded runs so far.
spent_us=0

start_judging() {
    make_scratch
    ask_compiler_version
    build_tool text src/tools/encoding.rs
    build_tool guard src/tools/encoding.rs
    start_helper bin/guard.tool "$scratch"
}

# run_guarded ROLE TIME_MS MEMORY_KB INPUT PROGRAM [ARGUMENT...]
# Paths are absolute. Leaves $scratch/ROLE.in, .out and .err, and sets $cpu_us,
# $wall_us, $peak_kb, $output_bytes and $first_byte. Fails unless the program
# exits 0 within its limits: then $fault is a verdict and $cause says why.
run_guarded() {
    local role="$1" time_ms="$2" memory_kb="$3" reply
    shift 3
    printf '%s\000' $(($# + 5)) "$role" $((time_ms * 1000)) $((time_ms * 2000)) \
        "$memory_kb" $((output_limit_mb << 20)) "$@" >&3
    read -r ending reply <&4 || die "the guard stopped unexpectedly"
    if [ "$ending" = error ]; then
        fault=ERR cause=$reply ending_number='' cpu_us=0 wall_us=0 peak_kb=0
        return 1
    fi
    # shellcheck disable=SC2086 # Six numbers.
    set -- $reply
    ending_number=$1 cpu_us=$2 wall_us=$3 peak_kb=$4 output_bytes=$5 first_byte=$6 fault=RE
    spent_us=$((spent_us + wall_us))

    if [ "$output_bytes" -gt $((output_limit_mb << 20)) ]; then
        fault=OLE cause="printed more than $output_limit_mb MB"
    elif [ "$ending" = signal ] && grep -q 'has overflowed its stack' "$scratch/$role.err"; then
        cause="stack overflow: the recursion is endless or too deep"
    elif [ "$peak_kb" -gt "$memory_kb" ]; then
        fault=MLE cause="used more than $((memory_kb / 1024)) MB of memory"
    elif [ "$cpu_us" -gt $((time_ms * 1000)) ]; then
        fault=TLE cause="used more than $time_ms ms of CPU time"
    elif [ "$wall_us" -gt $((time_ms * 2000)) ]; then
        fault=TLE cause="still running after $((time_ms * 2)) ms on the clock, twice the time limit"
    elif [ "$ending" = signal ]; then
        cause="killed by SIG$(kill -l "$ending_number")"
    elif [ "$ending $ending_number" = 'exit 0' ]; then
        fault='' cause=''
    else
        cause="exit code $ending_number"
    fi
    [ -z "$fault" ]
}

# run_helper ROLE INPUT PROGRAM [ARGUMENT...]
# Checkers, generators and brute forces may be slower than a solution.
run_helper() {
    local role="$1"
    shift
    run_guarded "$role" "$helper_limit_ms" $((memory_limit_kb > 1048576 ? memory_limit_kb : 1048576)) "$@"
}
