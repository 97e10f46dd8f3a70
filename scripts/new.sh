#!/bin/sh
# Usage: scripts/new.sh NAME [URL]
#        scripts/new.sh --stress NAME
#
# Creates src/bin/NAME.rs from a template, and testcases/NAME/. A name has
# letters, digits, _ and -. Nothing is ever overwritten.
#
#   --stress   add templates for gen.rs and brute.rs to an existing problem
#
# Exit code: 0 done, 2 wrong usage, or a name that is taken or unusable.

set -u
# shellcheck source=scripts/lib/common.sh
. "${0%new.sh}lib/common.sh"

stress=''
on_option() {
    [ "$1" = --stress ] || unknown_option "$1"
    stress=yes
}

add_problem() {
    name=$1
    require_rustc
    make_scratch
    create_problem "$name" "${2-}" '2 s' '256 MB' || die "$cause"
    printf '%s\n' "Created src/bin/$name.rs; its cases go in testcases/$name/." \
        "Next: save a sample there as 1.in and 1.out, set the header's limits, solve it, and run" \
        "  scripts/check.sh $name"
}

add_stress_templates() {
    local helper
    find_problem "$1"
    for helper in gen brute; do
        if has_helper "$helper"; then
            printf '%s\n' "Kept the $helper that testcases/$name/ already has."
        elif mkdir -p "testcases/$name" &&
            create_file "testcases/$name/$helper.rs" <"scripts/lib/templates/$helper.rs"; then
            printf '%s\n' "Created testcases/$name/$helper.rs."
        else
            die "cannot create testcases/$name/$helper.rs"
        fi
    done
    printf '%s\n' "Next: fit both to the problem, and run" "  scripts/stress.sh $name"
}

parse_arguments "$@"
eval "set -- $operands"

case $stress$# in
    1 | 2) add_problem "$@" ;;
    yes1) add_stress_templates "$1" ;;
    *) usage_error "expected NAME [URL], or --stress NAME" ;;
esac
