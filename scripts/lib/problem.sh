# Finds a problem and gets it ready to judge.

# Sets $name from a name, or from a path to the solution or its cases.
find_problem() {
    local path="$1" file
    name=${1%/}
    name=${name##*/}
    [ -f "src/bin/$name.rs" ] || name=${name%.rs}
    case $path in /*) ;; *) path=$caller_folder/$path ;; esac
    if [ -f "src/bin/$name.rs" ]; then
        if [ "$1" = "$name" ] || [ "$path" -ef "src/bin/$name.rs" ] || [ "$path" -ef "testcases/$name" ]; then
            return
        fi
        # Checking ours in place of a namesake would be a false pass.
        ! exists "$path" || die "$1 is not this workspace's src/bin/$name.rs"
        case ${1%/} in "$name.rs" | "src/bin/$name.rs" | "testcases/$name") return ;; esac
    fi
    notice "no problem named '$1'. The problems are:"
    for file in src/bin/*.rs; do
        file=${file##*/}
        printf '  %s\n' "${file%.rs}" >&2
    done
    exit 2
}

# for_each_problem FUNCTION [NAME...] starts judging once every name is known.
for_each_problem() {
    local action="$1" argument
    shift
    if [ $# -eq 0 ]; then
        set -- "$root"/src/bin/*.rs
        exists "$1" || die "src/bin/ holds no problems"
        for argument in testcases/*; do
            [ ! -d "$argument" ] || [ -f "src/bin/${argument##*/}.rs" ] ||
                notice "$argument/ is not run: there is no src/bin/${argument##*/}.rs"
        done
    fi
    for argument; do find_problem "$argument"; done
    start_judging
    for argument; do
        find_problem "$argument"
        "$action"
    done
}

read_header() {
    LC_ALL=C awk -f scripts/lib/header.awk
}

# Sets the limits and $rule, or fails with $cause.
read_limits() {
    local settings setting
    settings=$(read_header <"src/bin/$name.rs") || {
        cause="src/bin/$name.rs: $settings"
        return 1
    }
    time_limit_ms=2000 memory_limit_kb=$((256 * 1024)) rule=lines
    for setting in $settings; do
        case $setting in
            time=*) time_limit_ms=${setting#*=} ;;
            memory=*) memory_limit_kb=${setting#*=} ;;
            tolerance=*) rule=${setting#*=} ;;
        esac
    done
    time_limit_ms=${time_flag:-$time_limit_ms}
    memory_limit_kb=${memory_flag:-$memory_limit_kb}
    helper_limit_ms=$((time_limit_ms > 600 ? time_limit_ms * 5 : 3000))
    [ -z "$exact" ] || rule=bytes
}

has_helper() {
    exists "testcases/$name/$1.rs" || exists "testcases/$name/$1"
}

# prepare_helper checker|gen|brute
# Sets $built, or reports ERR.
prepare_helper() {
    local path="testcases/$name/$1"
    if exists "$path.rs"; then
        # A helper that wraps silently would give wrong expectations.
        build "$name.$1" "$debug_flags" "$path.rs" src/tools/random.rs && return
        report_problem ERR "$path.rs does not compile"
        show_compiler_errors
    elif [ -f "$path" ] && [ -x "$path" ] && [ -s "$path" ]; then
        built=$root/$path
        return
    elif exists "$path"; then
        report_problem ERR "$path must be an executable file (chmod +x) that is not empty"
    else
        report_problem ERR "there is no $path.rs or $path; scripts/new.sh --stress NAME adds templates"
    fi
    return 1
}

# Sets the limits, $solution and $checker for $name; or reports CE or ERR.
prepare_problem() {
    local target="$name" flags="$judge_flags"
    if ! read_limits; then
        report_problem ERR "$cause"
        return 1
    fi
    await_compiler_version
    [ -z "$debug" ] || target=$name.debug flags=$debug_flags
    if ! build "$target" "$flags" "src/bin/$name.rs"; then
        report_problem CE "src/bin/$name.rs does not compile alone"
        show_compiler_errors
        return 1
    fi
    solution=$built checker=''
    if [ -z "$exact" ] && has_helper checker; then
        prepare_helper checker && checker=$built
    fi
}
