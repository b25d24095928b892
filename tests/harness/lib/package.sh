# Setting a problem up as its package says: header lines, helpers, and a solution if it has none.
. tests/harness/lib/header.sh
. tests/harness/lib/manifest.sh

# plan_package PATH FOLDER: changes nothing yet.
# shellcheck disable=SC2154 # `problems.sh` sets it.
plan_package() {
    local role helper own_helpers=()
    mkdir -p "$2" || return
    for role in check interact; do
        # On a doubt it prints that, and `make test` will too.
        if helper=$(find_helper "$problem_id" "$role"); then
            own_helpers+=("$role=$helper")
        else
            own_helpers+=("$role=tests/problems/$problem_id/$role.*")
        fi
    done
    referee package "${own_helpers[@]}" -- "$1" "inputs/$problem_id" "tests/problems/$problem_id" "$2"
}

# apply_package FOLDER
apply_package() {
    local name note
    if [[ -z ${problem_sources[0]} ]]; then
        start_solution_for "$1" || return
    fi
    # `draft_header` reports a fault in the header.
    read_settings "${problem_sources[0]}" "$1"
    want_default_limits "$1"
    draft_header "$1" || return
    save_header "$1" || return
    while IFS= read -r name; do
        create "$1/helpers/$name" "tests/problems/$problem_id/$name"
    done < <(field "$1/wanted" file)
    while IFS= read -r note; do
        say "note: $note"
    done < <(field "$1/wanted" note)
    note_unstated_limits "$1"
    mkdir -p "inputs/$problem_id" || return
    mv -f "$1/imported" "inputs/$problem_id/.imported" || return
    refresh_manifest || warn "the problem works without it"
}

# start_solution_for FOLDER: only a new file gets the package's judge. One that is there has its own.
start_solution_for() {
    local setting keys=()
    if has_field "$1/wanted" judge; then
        echo "stated judge: $(field "$1/wanted" judge)" >>"$1/wanted"
    fi
    # The user's template may have these lines, with values that are not this problem's.
    while IFS= read -r setting; do
        keys+=("${setting%%:*}:")
    done < <(field "$1/wanted" stated && field "$1/wanted" default)
    P=$problem_id bash tests/harness/commands/new.sh '' "${keys[@]}" || return
    use_id "$problem_id"
}

# want_default_limits FOLDER: a problem on another judge needs lines for the defaults of the package's.
want_default_limits() {
    local setting judge
    judge=$(field "$1/wanted" judge)
    if has_field "$1/settings" judge "$judge" || has_field "$1/wanted" stated "judge: $judge"; then
        return 0
    fi
    field "$1/wanted" default >"$1/defaults"
    while IFS= read -r setting; do
        # The size of a source is a rule of the judge that it is pasted to.
        if [[ $setting == code_limit:* ]] && ! has_field "$1/settings" judge none; then
            continue
        fi
        if ! has_field "$1/settings" "stated ${setting%%:*}:"; then
            echo "stated $setting" >>"$1/wanted"
        fi
    done <"$1/defaults"
}

# note_unstated_limits FOLDER: its settings are those from before the import.
note_unstated_limits() {
    local key
    for key in time memory; do
        if has_field "$1/settings" "stated $key:"; then
            continue
        fi
        if has_field "$1/wanted" "default $key:" || ! has_field "$1/wanted" "stated $key:"; then
            say "note: the package states no $key limit, so the default holds; the statement may have one"
        fi
    done
}
