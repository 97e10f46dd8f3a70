# Builds the judge or the finder when its source has changed, and starts it.
# A script sets $self to its own path, and sources this file.

script=${self##*/}
root=$(CDPATH='' cd -P "${self%/*}/.." && pwd) || exit 2
case $(uname -s) in MINGW* | MSYS* | CYGWIN*) judge_can_run='' ;; *) judge_can_run=yes ;; esac
builds=$root/bin/.cache/.builds

# Optimising is most of a build's time, so only these folders get it. They go through every byte
# of a large case. They can use one another and the judge, and nothing else of the finder.
optimised_in_judge='text'
optimised_in_finder='format shrink/text'

notice() {
    printf '%s: %s\n' "$script" "$*" >&2
}

die() {
    notice "$@"
    exit 2
}

# has_option OPTION ARGUMENT...
has_option() {
    local option="$1" argument
    shift
    for argument; do
        [ "$argument" != -- ] || break
        [ "$argument" != "$option" ] || return 0
    done
    return 1
}

# With plain rustc, so that nothing in src/bin/ or Cargo.toml can stop it.
# In the background, so that a signal is handled at once.
start_compiler() {
    (cd "$root" && TMPDIR=$draft exec rustc --edition 2021 --cap-lints allow -C lto=off \
        -C embed-bitcode=no -C panic=abort -C strip=debuginfo \
        -L "$draft/libraries" -L "$libraries" "$@") </dev/null >&2 &
}

# copy_sources PROGRAM FOLDER...
# In the copy, these folders move to a crate of their own. A line that imports each takes its place.
copy_sources() {
    local program="$1" folder module
    shift
    mkdir "$draft/optimised" "$draft/libraries" &&
        cp -RL "$root/src/$program" "$root/src/tools" "$draft/" || return 1
    for folder; do
        module=$(echo "$folder" | tr / _)
        mv "$draft/$program/$folder" "$draft/optimised/$module" || return 1
        echo "pub mod $module;" >>"$draft/optimised/lib.rs"
        echo "pub use ${program}_optimised::$module::*;" >"$draft/$program/$folder.rs"
    done
}

# compile PROGRAM RUSTC_FLAG... leaves its two libraries and the executable `start` in the draft.
# The second library needs only the metadata of the optimised one, which is ready early.
compile() {
    local program="$1" metadata="$draft/libraries/lib${1}_optimised.rmeta" status
    shift
    start_compiler "$@" -C opt-level=z -C codegen-units=2 --crate-type rlib --emit metadata,link \
        --out-dir "$draft/libraries" --crate-name "${program}_optimised" "$draft/optimised/lib.rs"
    optimiser=$!
    while [ ! -f "$metadata" ] && kill -0 "$optimiser" 2>/dev/null; do
        sleep 0.02 2>/dev/null || sleep 1
    done
    [ -f "$metadata" ] || return 1
    start_compiler "$@" -C debug-assertions=off --extern "${program}_optimised=$metadata" \
        --crate-type rlib --out-dir "$draft/libraries" --crate-name "$program" "$draft/$program/main.rs"
    wait $!
    status=$?
    wait "$optimiser" && [ "$status" = 0 ] || return 1
    optimiser=''
    echo "fn main() -> impl std::process::Termination { $program::main() }" >"$draft/start.rs"
    start_compiler --extern "$program" --out-dir "$draft" "$draft/start.rs"
    wait $!
}

# build PROGRAM EXECUTABLE OPTIMISED_FOLDERS RUSTC_FLAG...
build() {
    local program="$1" executable="$2" folders="$3" draft="$builds/draft-$$" optimiser='' old signal
    shift 3
    notice "building the $program, once, in under a minute"
    for old in "$builds"/draft-*; do
        kill -0 "${old##*-}" 2>/dev/null || rm -rf "$old"
    done
    mkdir -p "$draft" || die "cannot write to bin/"
    for signal in HUP INT TERM; do
        # shellcheck disable=SC2064 # Each trap keeps its own signal's name.
        trap "kill \$optimiser \$! 2>/dev/null; rm -rf \"\$draft\"; trap - $signal; kill -s $signal $$" "$signal"
    done
    # shellcheck disable=SC2086 # One word for each folder.
    if copy_sources "$program" $folders && compile "$program" "$@"; then
        [ -d "$libraries" ] || mv "$draft/libraries" "$libraries"
        mv -f "$draft/start" "$executable"
    fi
    rm -rf "$draft"
    trap - HUP INT TERM
    [ -x "$executable" ] || die "cannot build the $program in src/$program/"
    for old in "$builds"/*."$program" "$builds"/*.libraries; do
        [ "$old" = "$executable" ] || [ "$old" = "$libraries" ] || rm -rf "$old"
    done
}

# Sorted, so that a copy of the workspace has the same sum.
checksum_of_sources() {
    local sum
    sum=$(cd "$root" && find -L "$@" -type f \
        \( -name '*.rs' -o -name '*.py' -o -name '*.js' \) -exec cksum {} + |
        LC_ALL=C sort | cksum)
    checksum=${sum%%[!0-9]*}
}

# Sets where the judge is kept, and its libraries. Only the rustc that wrote a library can link it.
locate_judge_builds() {
    local compiler
    command -v rustc >/dev/null || die "rustc is not on PATH; install Rust first"
    compiler=$(cd "$root" && rustc -V | cksum)
    checksum_of_sources src/judge
    judge=$builds/$checksum.judge
    libraries=$builds/$checksum-${compiler%%[!0-9]*}.libraries
}

require_supported_system() {
    [ "$judge_can_run" ] || die "the judge needs Linux, macOS or WSL 2; only check.sh runs here"
}

# start_judge VERB [ARGUMENT...] does not return.
start_judge() {
    local checksum judge libraries
    require_supported_system
    checksum_of_sources src/judge
    judge=$builds/$checksum.judge
    if [ ! -x "$judge" ]; then
        locate_judge_builds
        build judge "$judge" "$optimised_in_judge"
    fi
    exec "$judge" "$root" "$@"
}

# start_finder VERB [ARGUMENT...] does not return.
start_finder() {
    local checksum finder judge libraries
    require_supported_system
    checksum_of_sources src/judge src/finder src/tools
    finder=$builds/$checksum.finder
    if [ ! -x "$finder" ]; then
        locate_judge_builds
        [ -d "$libraries" ] || build judge "$judge" "$optimised_in_judge"
        build finder "$finder" "$optimised_in_finder" --extern judge --cfg judge_is_a_library
    fi
    exec "$finder" "$root" "$@"
}

# A script's opening comment is its help.
if has_option --help "$@" || has_option -h "$@"; then
    sed -n '2,/^$/s/^# \{0,1\}//p' "$self" || exit 2
    exit 0
fi
