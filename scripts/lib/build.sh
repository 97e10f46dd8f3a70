# Compiles Rust files as a judge would, and keeps the results.
#
# A build is a folder bin/.cache/TARGET.builds/RUN/ that holds the program and
# its recipe: the compiler, the flags and the full source. Builds appear by one
# rename and never change, so runs need no lock, and file times play no part.

judge_flags='--edition 2021 -O'
debug_flags="$judge_flags -C overflow-checks=on -C debug-assertions=on"
compiler=''

require_rustc() {
    command -v rustc >/dev/null || die "rustc is not on PATH; install Rust first"
}

# Through rustup this takes as long as the rest of a small check, so it runs
# beside the other preparations.
ask_compiler_version() {
    require_rustc
    rustc -V >"$scratch/compiler" &
    version_pid=$!
}

await_compiler_version() {
    [ "$compiler" ] || { wait "$version_pid" && read -r compiler <"$scratch/compiler"; } ||
        die "rustc does not run"
}

# print_recipe FLAGS FILE... must run in a subshell.
print_recipe() {
    printf '%s\n' "$compiler" "$@"
    shift
    exec cat "$@"
}

# build TARGET FLAGS MAIN_FILE [MODULE_FILE...]
# Sets $built to this run's own link to the program, which no other run can
# replace, and leaves a copy as bin/TARGET. Fails with $scratch/rustc.log.
build() {
    built=$private_bin/$1.program
    { find_build "$@" && ln -f "$entry/program" "$built" 2>/dev/null; } || make_build "$@"
}

# build_tool NAME [SHARED_FILE...] builds src/tools/NAME/ as bin/NAME.tool.
build_tool() {
    # A tool works the same whichever compiler built it.
    local tool="$1" compiler=any
    shift
    set -- "$tool.tool" "$judge_flags" "src/tools/$tool/main.rs" "src/tools/$tool"/*.rs "$@"
    find_build "$@" || make_build "$@" || {
        cat "$scratch/rustc.log" >&2
        die "cannot build src/tools/$tool"
    }
}

# Sets $entry to the build that has this very recipe.
find_build() {
    local target="$1"
    shift
    [ -f "bin/$target" ] || return 1
    for entry in "bin/.cache/$target.builds"/*; do
        print_recipe "$@" 2>/dev/null | cmp -s - "$entry/recipe" 2>/dev/null && return
    done
    return 1
}

make_build() {
    local target="$1" builds="bin/.cache/$1.builds" folder="$private_bin/$1.build"
    shift
    rm -rf "$folder"
    compile_in "$folder" "$@" >"$scratch/rustc.log" 2>&1 || return 1
    { cp "$folder/program" "$private_bin/$target.program" &&
        cp "$folder/program" "$folder/copy" &&
        mv -f "$folder/copy" "bin/$target"; } || die "cannot write bin/$target"
    # Only the cache is at stake if another run gets in the way here.
    { rm -rf "${builds:?}"/* && mkdir -p "$builds" && mv "$folder" "$builds/${scratch##*/}"; } 2>/dev/null
    return 0
}

# compile_in FOLDER FLAGS MAIN_FILE [MODULE_FILE...]
# Works on copies, so an edit made meanwhile cannot get a recipe it does not
# match. They keep their paths, so messages and panics name the real files.
compile_in() (
    folder=$1 flags=$2
    shift 2
    for file; do
        mkdir -p "$folder/${file%/*}" && cat "$file" >"$folder/$file" || exit
    done
    cd "$folder" && (print_recipe "$flags" "$@") >recipe || exit
    # shellcheck disable=SC2086 # The flags are several words.
    TMPDIR=$scratch rustc $flags --crate-name main --crate-type bin \
        --emit link=program,dep-info=inputs "$1" </dev/null || exit
    # A file reached by a path out of the folder would escape the recipe.
    if grep -E '^(/.*|(.*/)?(\.\./){3}.*):$' inputs; then
        echo "error: $1 does not compile alone: it reads the file above"
        exit 1
    fi
)
