# Adds files to the workspace, and never replaces one.

# create_file PATH copies stdin. It fails if anything is there already.
create_file() (
    set -C
    ! exists "$1" && cat >"$1"
)

# Any one file counts: half of one case must not be paired with half of another.
case_exists() {
    exists "$1.in" || exists "$1.out" || exists "$1.ans"
}

# save_case STEM INPUT EXPECTED
save_case() {
    ! case_exists "$1" && create_file "$1.in" <"$2" && create_file "$1.out" <"$3"
}

# Sets $cause unless $name can be a new problem's.
name_is_free() {
    local lower taken
    lower=$(printf '%s' "$name" | LC_ALL=C tr '[:upper:]' '[:lower:]')
    cause="'$name' cannot be a name: use letters, digits, _ and -, and do not start with -"
    case $name in '' | -* | *[/.[:space:][:cntrl:]]*) return 1 ;; esac
    # A crate's name is checked as it is compiled.
    rustc --crate-name "$(printf '%s' "$name" | LC_ALL=C tr - _)" --crate-type lib \
        --emit "metadata=$scratch/name.rmeta" - </dev/null 2>/dev/null || return

    cause="'$name' cannot be a name: it is longer than 80 bytes"
    [ $(($(printf '%s' "$name" | wc -c))) -le 80 ] || return
    case $lower in
        build | deps | examples | incremental) cause="'$name' cannot be a name: cargo keeps it for a folder" ;;
        con | prn | aux | nul | com[1-9] | lpt[1-9]) cause="'$name' cannot be a name: Windows keeps it for a device" ;;
        *)
            # macOS and Windows take names that differ only in case for one.
            taken=$(printf '%s\n' src/bin/* | LC_ALL=C grep -Fix -e "src/bin/$name.rs" -e "src/bin/$name") ||
                return 0
            cause="the name '$name' is taken by $taken"
            ;;
    esac
    return 1
}

# create_problem TITLE URL TIME_LIMIT MEMORY_LIMIT [NOTE] makes src/bin/$name.rs
# and testcases/$name/, or sets $cause. Empty values get no header line.
create_problem() {
    local draft="$scratch/draft.rs"
    name_is_free || return
    cause="the title and the URL must each be one line of plain UTF-8 text"
    case $* in *[[:cntrl:]]*) return 1 ;; esac
    {
        # The label keeps a title from being read as a limit line.
        printf '//! %s\n//!\n' "Problem: $1"
        printf '//! %s\n' ${2:+"Source: $2"} ${3:+"Time limit: $3"} ${4:+"Memory limit: $4"} \
            ${5:+"Note: $5"} '' | LC_ALL=C sed 's/ *$//'
        cat scripts/lib/templates/solution.rs
    } >"$draft" || die "cannot write to $scratch"
    # One file that does not compile would break `cargo build` for all.
    if ! rustc --edition 2021 --emit "metadata=$scratch/draft.rmeta" "$draft" 2>"$scratch/rustc.log"; then
        cause="the new file would not compile: $(sed -n '/^error/{p;q;}' "$scratch/rustc.log")"
        return 1
    fi
    cause="cannot create src/bin/$name.rs and testcases/$name/"
    mkdir -p src/bin "testcases/$name" && create_file "src/bin/$name.rs" <"$draft"
}
