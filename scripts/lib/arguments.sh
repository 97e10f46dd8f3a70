# The command line.

debug='' exact='' time_flag='' memory_flag=''

usage_error() {
    die "$* (see $script --help)"
}

# A script's opening comment is its help.
show_help() {
    sed -n '2,/^$/s/^# \{0,1\}//p' "scripts/$script"
}

# Calls the script's `on_option OPTION [VALUE]` for each option. Afterwards
# `eval "set -- $operands"` leaves the rest: $operands holds only references
# such as "${2}", never the user's text.
parse_arguments() {
    local place=0 waiting='' options_ended='' argument
    operands=
    for argument; do
        place=$((place + 1))
        if [ "$waiting" ]; then
            on_option "$waiting" "$argument"
            waiting=
            continue
        fi
        case $options_ended$argument in
            -h | --help) show_help && exit 0 ;;
            --) options_ended=yes ;;
            --time-limit | --memory-limit | --runs | --seed | --port) waiting=$argument ;;
            --time-limit=* | --memory-limit=* | --runs=* | --seed=* | --port=*)
                on_option "${argument%%=*}" "${argument#*=}"
                ;;
            -*) on_option "$argument" ;;
            *) operands="$operands \"\${$place}\"" ;;
        esac
    done
    [ -z "$waiting" ] || usage_error "$waiting needs a value"
}

unknown_option() {
    usage_error "unknown option $1"
}

# The options of every script that judges a solution.
judge_option() {
    case $1 in
        --debug) debug=yes ;;
        --exact) exact=yes ;;
        --time-limit)
            time_flag=$(limit_from_flag time "$2 s") ||
                usage_error "$1 takes seconds from 0.001 to 3600, not '$2'"
            ;;
        --memory-limit)
            memory_flag=$(limit_from_flag memory "$2 MB") ||
                usage_error "$1 takes MB from 1 to 65536, not '$2'"
            ;;
        *) unknown_option "$1" ;;
    esac
}

# A flag is read as a header line would be, so both follow one set of rules.
limit_from_flag() {
    local setting
    setting=$(printf '//! %s limit: %s\n' "$1" "$2" | read_header) &&
        printf '%s\n' "${setting#*=}"
}

# require_whole_number OPTION VALUE LOWEST HIGHEST
require_whole_number() {
    case $2 in
        # The shell would read a leading zero as octal.
        '' | *[!0-9]* | 0?* | ???????????????????*) false ;;
        *) [ "$2" -ge "$3" ] && [ "$2" -le "$4" ] ;;
    esac || usage_error "$1 takes a whole number from $3 to $4, not '$2'"
}
