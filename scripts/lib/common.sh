# Loads what the scripts share, and moves to the workspace's root.
#
# There is no `set -e`: it is silently off inside conditions, so each step that
# matters checks its own result.

unset CDPATH
script=${0##*/}
caller_folder=$PWD
case $0 in
    */*) cd -P -- "${0%/*}/.." ;;
    *) cd -P .. ;;
esac || exit 2
root=$PWD

notice() {
    printf '%s: %s\n' "$script" "$*" >&2
}

die() {
    notice "$@"
    exit 2
}

# Also true for a dangling link, which a write would follow.
exists() {
    [ -e "$1" ] || [ -L "$1" ]
}

. scripts/lib/arguments.sh
. scripts/lib/scratch.sh
. scripts/lib/build.sh
. scripts/lib/guard.sh
. scripts/lib/problem.sh
. scripts/lib/judge.sh
. scripts/lib/report.sh
. scripts/lib/cases.sh
. scripts/lib/create.sh
