#!/bin/sh
# Usage: scripts/import.sh [--port N]
#
# Listens on this computer, until Ctrl-C, for the browser extension Competitive
# Companion. Each problem it sends becomes src/bin/NAME.rs, with its samples in
# testcases/NAME/. An existing solution or case is never changed.
#
#   --port N   in place of 10043; add N to the extension's custom ports
#
# Exit code: 2 wrong usage, or the port cannot be used.

set -u
# shellcheck source=scripts/lib/common.sh
. "${0%import.sh}lib/common.sh"

port=10043
on_option() {
    [ "$1" = --port ] || unknown_option "$1"
    require_whole_number "$1" "$2" 1 65535
    port=$2
}

# src/tools/import/main.rs describes these lines.
read_problem() {
    read -r name && read -r title && read -r url && read -r time_limit &&
        read -r memory_limit && read -r caveat && read -r samples
}

# Sets $summary, or fails with $cause.
add_solution() {
    summary="kept the existing src/bin/$name.rs"
    ! exists "src/bin/$name.rs" || return 0
    create_problem "$title" "$url" "$time_limit" "$memory_limit" "$caveat" || return
    summary="created src/bin/$name.rs"
    [ "$time_limit" ] || summary="$summary; no time limit was sent, so the default applies"
    [ "$memory_limit" ] || summary="$summary; no memory limit was sent, so the default applies"
}

add_samples() {
    local number=0 added=0 kept='' stem sample
    cause="cannot save its samples in testcases/$name/"
    mkdir -p "testcases/$name" || return
    while [ "$number" -lt "$samples" ]; do
        number=$((number + 1))
        stem=testcases/$name/$number sample=$scratch/$number
        if ! case_exists "$stem"; then
            save_case "$stem" "$sample.in" "$sample.out" || return
            added=$((added + 1))
        elif cmp -s "$stem.in" "$sample.in" && cmp -s "$stem.out" "$sample.out"; then
            kept="$kept, $number"
        else
            kept="$kept, $number (not the sample that was sent)"
        fi
    done
    case $samples in
        0) summary="$summary; no samples were sent, so check.sh cannot judge it until you add a case" ;;
        *) summary="$summary; samples added: $added${kept:+; existing cases kept:${kept#,}}" ;;
    esac
}

parse_arguments "$@"
[ -z "$operands" ] || usage_error "expected no NAME"

require_rustc
make_scratch
build_tool import
start_helper bin/import.tool "$port" "$scratch"
read -r state <&4
[ "$state" = listening ] || die "cannot listen on port $port: $state; choose another with --port N"
notice "listening on port $port; click Competitive Companion on a problem's page, or Ctrl-C to stop"

while read_problem <&4; do
    if add_solution && add_samples; then
        printf '%s\n' "$name: $title: $summary${caveat:+; $caveat}"
        echo 'done' >&3
    else
        notice "$title was not imported: $cause"
        echo failed >&3
    fi
done
die "the listener stopped unexpectedly"
