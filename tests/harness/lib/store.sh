# Adding cases to inputs/ID: each is stored once, byte for byte, and never over another.
# shellcheck disable=SC2034,SC2154 # Variables are shared with the commands and the other libraries.

checksum() { "$referee" clean "$1" 2>/dev/null | cksum; }
same_text() { cmp -s <("$referee" clean "$1" 2>/dev/null) <("$referee" clean "$2" 2>/dev/null); }
is_taken() { [[ -e $1.in || -e $1.out || -e $1.ans || -L $1.in || -L $1.out || -L $1.ans ]]; }

# Indexes this problem's cases by the checksum of their input, so that a large import stays linear.
open_store() {
    local index sum
    store=inputs/$id by_checksum=()
    list_cases "$store"
    for index in "${!cases[@]}"; do
        sum=$(checksum "$store/${cases[index]}.in") && by_checksum[${sum%% *}]+=" $index"
    done
}

copy_in() { cat <"$1" >"$scratch/incoming" && mkdir -p "${2%/*}" && place "$scratch/incoming" "$2"; }

# store_case INPUT ANSWER NAME: ANSWER may be empty. A NAME that is taken, or ends in `_#`, gets a number.
# Sets `stored` to the case's name, and `outcome` to words for what happened.
store_case() {
    local sum index known number=1 base=${3%_#} remark=''
    sum=$(checksum "$1") || die "cannot read $1 as text"
    for index in ${by_checksum[${sum%% *}]}; do
        stored=${cases[index]} known=$store/${cases[index]}.out
        same_text "$1" "$store/$stored.in" || continue
        [[ -e $known ]] || known=$store/$stored.ans
        if [[ $2 && ! -e $known ]]; then
            outcome="added the answer to $store/$stored.in"
            copy_in "$2" "$store/$stored.out" || die "cannot write $store/$stored.out"
            return
        elif [[ -z $2 ]] || same_text "$2" "$known"; then
            outcome="already there: $store/$stored.in"
            return
        fi
        remark="; $stored has the same input with another answer"
    done
    stored=${3/%_#/_1}
    while is_taken "$store/$stored"; do
        number=$((number + 1))
        stored=${base}_$number
    done
    [[ -z $2 ]] || copy_in "$2" "$store/$stored.out" || die "cannot write $store/$stored.out"
    copy_in "$1" "$store/$stored.in" || die "cannot write $store/$stored.in"
    by_checksum[${sum%% *}]+=" ${#cases[@]}"
    cases+=("$stored")
    [[ $2 ]] || remark=', with no answer'
    outcome="saved: $store/$stored.in$remark"
}
