# Changes the marked copies in one solution. Needs blocks.sh and a scratch folder.
#
# open_draft copies the solution, bring_block changes that draft, and save_draft puts it in the
# solution's place. So a step that fails, having said why, leaves the solution as it was.
#
# This file alone writes these:
#   draft_source     the solution
#   draft_copies     what list_copies says of the draft
#   draft_settled    the blocks that have been dealt with, one a line
#   draft_news       what to tell the user once it is saved
#   draft_has_loss   not empty if saving it would drop an edit of the user's

# Returns 1 if the file is not one to change, and 2 if it cannot be read.
open_draft() {
    local label
    draft_source=$1
    draft_settled=''
    draft_news=()
    draft_has_loss=''
    cat "$draft_source" >"$SCRATCH/original" || return 2
    cat "$SCRATCH/original" >"$SCRATCH/draft" || return 2
    if draft_copies=$(list_copies <"$SCRATCH/draft"); then
        return
    fi
    label=$(marker_label "$draft_copies")
    leave_alone "it needs one '// BEGIN $label' line, then one '// END $label' line"
}

leave_alone() {
    warn "$draft_source: left alone: $1"
    return 1
}

block_title() {
    if [[ $1 == io ]]; then
        echo 'I/O block'
    else
        echo "$1 block"
    fi
}

# Writes a block's marked copy and its needs to the scratch folder, once for all solutions.
prepare_block() {
    local copy=$SCRATCH/$1.copy
    if [[ -f $SCRATCH/$1.needs ]]; then
        return
    fi
    marked_block "$1" >"$copy" || return
    local kind name
    while read -r kind name _; do
        if [[ $kind == file ]]; then
            warn "bins/blocks/$1.rs pulls in another file with 'mod $name;': a block is one file"
            return 1
        fi
    done < <(read_rust names <"$copy")
    missing_blocks "$copy" >"$SCRATCH/needs" || return
    mv "$SCRATCH/needs" "$SCRATCH/$1.needs"
}

# find_copy NAME: prints `FIRST_LINE LAST_LINE CHECKSUM` if the draft has the block.
find_copy() {
    local name position
    while read -r name position; do
        if [[ $name == "$1" ]]; then
            echo "$position"
        fi
    done <<<"$draft_copies"
}

# copy_state NAME: prints absent, current, older or edited.
copy_state() {
    local first last marked_sum copy sum current_marker
    read -r first last marked_sum <<<"$(find_copy "$1")"
    if [[ -z $first ]]; then
        echo absent
        return
    fi
    copy=$(LC_ALL=C sed -n -e $'s/\r$//' -e "$first,${last}p" "$SCRATCH/draft") || return
    if [[ $copy == "$(<"$SCRATCH/$1.copy")" ]]; then
        echo current
        return
    fi
    sum=$(LC_ALL=C sed '1d;$d' <<<"$copy" | copy_checksum) || return
    read -r current_marker <"$SCRATCH/$1.copy"
    # An edit that was made in the block's file too is not lost by replacing it.
    if [[ $sum == "$marked_sum" || $sum == "${current_marker##* }" ]]; then
        echo older
    else
        echo edited
    fi
}

# bring_block NAME [CHAIN]: gives the draft the block as it is now, and those that it needs.
# CHAIN is the blocks that led to it.
bring_block() {
    local name=$1 chain=$2 state need
    if [[ " $chain" == *" $name "* ]]; then
        leave_alone "blocks need each other in a cycle: $chain$name"
        return
    fi
    if has_line "$draft_settled" "$name"; then
        return
    fi
    prepare_block "$name" || return
    state=$(copy_state "$name") || return
    if [[ $state == edited ]] && ! is_forced; then
        warn "$draft_source: its $(block_title "$name") was edited;" \
            "to replace it: make sync P=$(quoted "$draft_source") FORCE=1"
        draft_settled+=$'\n'$name
        return
    fi
    for need in $(<"$SCRATCH/$name.needs"); do
        bring_block "$need" "$chain$name -> " || return
    done
    draft_settled+=$'\n'$name
    case $state in
    absent) add_copy "$name" ;;
    older) replace_copy "$name" ;;
    edited)
        draft_has_loss=yes
        replace_copy "$name"
        ;;
    esac
}

# require_free_name NAME: fails if the draft already has something else of that name.
require_free_name() {
    local names kind name line
    # The lines are those of the user's file, which the draft's may no longer be.
    names=$(read_rust names <"$SCRATCH/original") || return
    while read -r kind name line; do
        [[ $name == "$1" ]] || continue
        if [[ $kind == file ]]; then
            leave_alone "delete 'mod $name;' on line $line, and its #[path]: the copy takes its place"
            return
        elif [[ $kind == takes ]]; then
            leave_alone "line $line has its own '$name', as the block would: rename or delete it"
            return
        fi
    done <<<"$names"
}

# Passes standard input on, with the line ends of the solution.
with_line_ends() {
    local line
    IFS= read -r line <"$SCRATCH/original"
    if [[ $line == *$'\r' ]]; then
        LC_ALL=C sed $'s/$/\r/'
    else
        cat
    fi
}

add_copy() {
    require_free_name "$1" || return
    if [[ $(tail -c 1 "$SCRATCH/draft") ]]; then
        echo | with_line_ends >>"$SCRATCH/draft" || return
    fi
    echo | cat - "$SCRATCH/$1.copy" | with_line_ends >>"$SCRATCH/draft" || return
    draft_news+=("$(block_title "$1") added")
    draft_copies=$(list_copies <"$SCRATCH/draft")
}

replace_copy() {
    local first last
    read -r first last _ <<<"$(find_copy "$1")"
    : >"$SCRATCH/spliced" || return
    if ((first > 1)); then
        head -n "$((first - 1))" "$SCRATCH/draft" >>"$SCRATCH/spliced" || return
    fi
    with_line_ends <"$SCRATCH/$1.copy" >>"$SCRATCH/spliced" || return
    tail -n "+$((last + 1))" "$SCRATCH/draft" >>"$SCRATCH/spliced" || return
    mv -f "$SCRATCH/spliced" "$SCRATCH/draft" || return
    draft_news+=("$(block_title "$1") updated")
    draft_copies=$(list_copies <"$SCRATCH/draft")
}

draft_is_changed() {
    ((${#draft_news[@]} > 0))
}

require_plain_file() {
    if [[ -L $draft_source ]]; then
        leave_alone 'it is a link'
    elif [[ ! -w $draft_source ]]; then
        leave_alone 'it is read-only'
    fi
}

back_up_original() {
    local backup
    mkdir -p target/backup || return
    backup=$(mktemp "target/backup/${draft_source##*/}.XXXXXX") || return
    cat "$SCRATCH/original" >"$backup" || return
    say "$draft_source: the edited file is kept as $backup"
}

# replace_source STAGED keep_time|new_time
replace_source() {
    # This first copy is for the permissions.
    cp -p "$draft_source" "$1" || return
    cat "$SCRATCH/draft" >"$1" || return
    if [[ $2 == keep_time ]]; then
        touch -r "$draft_source" "$1" || return
    fi
    if ! cmp -s "$SCRATCH/original" "$draft_source"; then
        leave_alone 'it was saved meanwhile; try again'
        return
    fi
    mv -f "$1" "$draft_source"
}

# save_draft keep_time|new_time
save_draft() {
    local staged news
    if [[ $draft_has_loss ]]; then
        back_up_original || return
    fi
    # Beside the solution: from another disk, mv would copy, and could leave half a file.
    staged=$(mktemp "${draft_source%/*}/.draft.XXXXXX") || return
    if ! replace_source "$staged" "$1"; then
        rm -f "$staged"
        return 1
    fi
    for news in "${draft_news[@]}"; do
        say "$draft_source: $news"
    done
}
