# A run's private folders, and removing them however the run ends.

scratch='' private_bin='' helper_pid=''

# $scratch is for data and pipes. $private_bin is for executables: it sits in
# bin/ because links and renames work only within one file system.
make_scratch() {
    local parent="${TMPDIR:-/tmp}" signal
    case $parent in /*) ;; *) parent=$caller_folder/$parent ;; esac
    trap clean_up EXIT
    for signal in HUP INT QUIT PIPE TERM; do
        # shellcheck disable=SC2064 # Each trap keeps its own signal's name.
        trap "end_by_signal $signal" "$signal"
    done
    scratch=$(mktemp -d "$parent/ps-workspace.XXXXXX") || die "cannot make a folder in $parent"
    private_bin=$root/bin/.cache/${scratch##*/}
    mkdir -p "$private_bin" || die "cannot write to bin/"
}

# start_helper PROGRAM [ARGUMENT...] runs it beside the script, which writes to
# it on descriptor 3 and reads from it on 4.
start_helper() {
    mkfifo "$scratch/requests" "$scratch/replies" || die "cannot make pipes in $scratch"
    "$@" <"$scratch/requests" >"$scratch/replies" &
    # Until the pipes are open, closing them cannot stop it.
    helper_pid=$!
    exec 3>"$scratch/requests" 4<"$scratch/replies"
    helper_pid=
}

# Closing descriptor 3 tells the helper to kill what it runs and to end.
stop_helper() {
    exec 3>&-
    [ -z "$helper_pid" ] || kill "$helper_pid" 2>/dev/null
    helper_pid=
    wait 2>/dev/null
    exec 4<&-
}

clean_up() {
    trap '' HUP INT QUIT PIPE TERM
    stop_helper
    [ -z "$scratch" ] || rm -rf "$scratch" ${private_bin:+"$private_bin"}
}

# Dying of the signal itself also stops a loop that runs this script.
end_by_signal() {
    clean_up
    trap - EXIT "$1"
    kill -s "$1" $$
    exit 2
}
