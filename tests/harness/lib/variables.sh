# The variables on make's command line.

# require_number NAME LEAST MOST: also drops leading zeros, which bash reads as octal.
require_number() {
    local value=${!1}
    if ! [[ $value =~ ^[0-9]{1,18}$ ]] || ((10#$value < $2 || 10#$value > $3)); then
        die "$1 must be a whole number from $2 to $3, not '$value'"
    fi
    printf -v "$1" %d "$((10#$value))"
}

choose_jobs() {
    JOBS=${JOBS:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}
    require_number JOBS 1 1024
}

choose_shrink_time() {
    SHRINK=${SHRINK:-10}
    require_number SHRINK 0 86400
}

check_subtest() {
    if [[ $SUBTEST ]]; then
        require_number SUBTEST 1 1000000000
    fi
}

# OPEN is one program, and not a line of shell.
check_opener() {
    if [[ $OPEN == */* ]]; then
        OPEN=$(from_root "$OPEN")
    fi
    if [[ $OPEN ]] && ! has "$OPEN"; then
        die "OPEN=$OPEN is not a program here; it takes one name or path, with no arguments"
    fi
}

is_forced() { [[ $FORCE == 1 ]]; }

# from_root PATH: prints a path that the user typed, as it is seen from the root.
from_root() {
    case $1 in
    \~/*) printf '%s' "$HOME/${1#\~/}" ;;
    /*) printf '%s' "$1" ;;
    ../*) if [[ $CALLED_FROM ]]; then printf '%s' "./${1#../}"; else printf '%s' "$1"; fi ;;
    -*) printf '%s' "./$CALLED_FROM$1" ;;
    *) printf '%s' "$CALLED_FROM$1" ;;
    esac
}

# meant_variable NAME: prints the variable of ours that this one is a typo for.
meant_variable() {
    local typed ours
    typed=$(printf '%s' "$1" | tr '[:lower:]' '[:upper:]')
    case $typed in
    PROBLEM | PROB | ID | BIN) typed=P ;;
    esac
    for ours in $OUR_VARIABLES; do
        if [[ ${typed%S} == "${ours%S}" ]]; then
            echo "$ours"
            return
        fi
    done
}

# Any other variable reaches the programs' environment, as make passes it.
refuse_typos() {
    local name meant
    for name in $OTHER_VARIABLES; do
        if [[ $name == RUSTC || $name == RUSTFLAGS ]]; then
            die "$name is not used: solutions are built by the rustc on PATH, with the judge's flags"
        fi
        meant=$(meant_variable "$name")
        if [[ $meant ]]; then
            die "$name is not a variable here; did you mean $meant=${!name}"
        fi
    done
}

# any_takes NAME COMMAND..: whether one has the variable in its line of `make help`.
any_takes() {
    local command usage
    for command in "${@:2}"; do
        { read -r _ && read -r usage; } <"tests/harness/commands/$command.sh"
        [[ $usage != *[\ \[]"$1="* ]] || return 0
    done
    return 1
}

refuse_unused() {
    local name command takers=''
    for name in $OUR_VARIABLES; do
        # shellcheck disable=SC2086 # It is a list of words.
        if [[ -z ${!name} ]] || any_takes "$name" $GIVEN_COMMANDS; then
            continue
        fi
        for command in $OUR_COMMANDS; do
            if any_takes "$name" "$command"; then
                takers+=${takers:+, }$command
            fi
        done
        die "make $GIVEN_COMMANDS takes no $name; it is for $takers"
    done
}

refuse_typos
if [[ $GIVEN_COMMANDS ]]; then
    refuse_unused
fi
# A command that runs another's script gives it variables of its own.
unset GIVEN_COMMANDS
[[ $FORCE =~ ^[01]?$ ]] || die "FORCE must be 1, not '$FORCE'"
