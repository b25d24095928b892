# Changing the copies of blocks in one solution. The referee writes a draft in a FOLDER of the
# caller's choice, and `save_draft` puts it in the solution's place.

# write_draft use|sync SOURCE FOLDER BLOCK..: returns 1 if the file is not one to change, and 2 on
# an error. Both are explained.
write_draft() {
    local source=$2 folder=$3 key message
    mkdir -p "$folder" || return 2
    cp "$source" "$folder/original" || return 2
    referee "$1" "force=$FORCE" -- "$folder" "${@:4}" || return 2
    while read -r key message; do
        case $key in
        unfit) leave_alone "$source" "$message" || return ;;
        gone) warn "$source: $message" ;;
        edited) warn "$source: $message; to replace it: make sync P=$(quoted "$source") FORCE=1" ;;
        esac
    done <"$folder/changes"
}

# leave_alone SOURCE REASON
leave_alone() {
    warn "$1: left alone: $2"
    return 1
}

draft_is_changed() { has_field "$1/changes" change; }

require_plain_file() {
    if [[ -L $1 ]]; then
        leave_alone "$1" 'it is a link'
    elif [[ ! -w $1 ]]; then
        leave_alone "$1" 'it is read-only'
    fi
}

# save_draft SOURCE FOLDER keep_time|new_time
save_draft() {
    local source=$1 folder=$2 backup staged change
    if has_field "$folder/changes" overwritten; then
        mkdir -p target/backup || return
        backup=$(mktemp "target/backup/${source##*/}.XXXXXX") || return
        cat "$folder/original" >"$backup" || return
        say "$source: the edited file is kept as $backup"
    fi
    # Beside the solution: from another disk, mv would copy, and could leave half a file.
    staged=$(mktemp "${source%/*}/.draft.XXXXXX") || return
    if ! replace_source "$source" "$folder" "$3" "$staged"; then
        rm -f "$staged"
        return 1
    fi
    while IFS= read -r change; do
        say "$source: $change"
    done < <(field "$folder/changes" change)
}

# replace_source SOURCE FOLDER keep_time|new_time STAGED
replace_source() {
    # This first copy is for the permissions.
    cp -p "$1" "$4" || return
    cat "$2/draft" >"$4" || return
    if [[ $3 == keep_time ]]; then
        touch -r "$1" "$4" || return
    fi
    if ! cmp -s "$2/original" "$1"; then
        leave_alone "$1" 'it was saved meanwhile; try again'
        return 1
    fi
    mv -f "$4" "$1"
}
