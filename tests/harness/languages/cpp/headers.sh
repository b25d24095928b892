# C++ headers: <bits/stdc++.h>, precompiled or supplied, and the list of the user's own.

# It has a <bits/stdc++.h> for a compiler that has none.
CPP_INCLUDE=tests/harness/languages/cpp/include
CPP_PRECOMPILED_KILOBYTES=$((1024 * 1024))

# cpp_library_folder KIND OUTPUT SETTINGS FLAG..: prints a folder whose <bits/stdc++.h> should come
# first, or fails.
cpp_library_folder() {
    local kind=$1 output=$2 settings=$3
    if cpp_user_has_library "$output"; then
        # The judge does not have that one.
        [[ $kind == alone ]] || return
        echo "$CPP_INCLUDE"
    elif [[ $kind != alone ]] && cpp_can_precompile "$settings"; then
        cpp_precompiled "$settings" "${@:4}"
    else
        return 1
    fi
}

# cpp_user_has_library OUTPUT: whether the first <bits/stdc++.h> is not GCC's, which lies beside its
# c++config.h.
cpp_user_has_library() {
    local folder
    while IFS= read -r folder; do
        if [[ -f $folder/bits/stdc++.h ]]; then
            [[ ! -f $folder/bits/c++config.h ]]
            return
        fi
    done < <(cpp_folders <"$1.search")
    return 1
}

# cpp_can_precompile SETTINGS: only GCC finds a precompiled header by itself.
cpp_can_precompile() {
    cpp_is_gcc || return
    has_field "$1" can_precompile || has_field "$1" convention leetcode
}

# cpp_precompiled SETTINGS FLAG..: prints a folder that holds <bits/stdc++.h> precompiled with these flags.
cpp_precompiled() {
    local settings=$1 key folder
    shift
    key=$({ echo "$TOOL" && cpp_identity "$settings" && echo "$*"; } | cksum)
    folder=target/precompiled/${key// /_}
    if [[ -f $folder/bits/stdc++.h.gch ]]; then
        touch "$folder"
        echo "$folder"
        return
    fi
    mkdir -p "$WORK/header" || return
    echo '#include <bits/stdc++.h>' >"$WORK/header/all.h" || return
    # The compiler reads this one where the precompiled one does not fit.
    echo '#include_next <bits/stdc++.h>' >"$WORK/header/stdc++.h" || return
    cpp_run "$@" -w -x c++-header "$WORK/header/all.h" -o "$WORK/header/stdc++.h.gch" 2>/dev/null || return
    mkdir -p "$folder/bits" || return
    mv -f "$WORK/header/stdc++.h" "$WORK/header/stdc++.h.gch" "$folder/bits/" || return
    cpp_drop_old_precompiled
    echo "$folder"
}

# Keeps the most recently used that fit under the cap.
cpp_drop_old_precompiled() {
    local folder kilobytes total=0
    # shellcheck disable=SC2045 # The names are checksums, and only `ls` sorts by date everywhere.
    for folder in $(ls -d -t target/precompiled/*); do
        read -r kilobytes _ < <(du -s -k "$folder" 2>/dev/null)
        total=$((total + kilobytes))
        if ((total > CPP_PRECOMPILED_KILOBYTES)); then
            rm -rf "$folder"
        fi
    done
}

# cpp_list_headers OUTPUT: prints the record from which the referee tells the user's own.
cpp_list_headers() {
    dependencies_in "$1.d" | as_fields read
    cpp_folders <"$1.search" | as_fields searched
    cpp_own_paths "$1" | as_fields own
    return 0
}
