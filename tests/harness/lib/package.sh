# Setting a problem up as its package says: header lines, helpers, and a solution if it has none.
. tests/harness/lib/header.sh
. tests/harness/lib/manifest.sh

# plan_package PATH FOLDER: changes nothing yet. FOLDER/wanted is written only for a package.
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
    referee package "${own_helpers[@]}" -- "$1" "tests/problems/$problem_id" "$2"
}

# apply_package FOLDER
apply_package() {
    local name note
    if [[ -z ${problem_sources[0]} ]]; then
        start_solution_for "$1" || return
    fi
    draft_header "$1" || return
    save_header "$1" || return
    while IFS= read -r name; do
        create "$1/helpers/$name" "tests/problems/$problem_id/$name"
    done < <(field "$1/wanted" file)
    while IFS= read -r note; do
        say "note: $note"
    done < <(field "$1/wanted" note)
    note_unstated_limits "$1"
    refresh_manifest || warn "the problem works without it"
}

# start_solution_for FOLDER: only a new file gets the package's judge. One that is there has its own.
start_solution_for() {
    P=$problem_id bash tests/harness/commands/new.sh || return
    use_id "$problem_id"
    if has_field "$1/wanted" judge; then
        echo "stated judge: $(field "$1/wanted" judge)" >>"$1/wanted"
    fi
}

# note_unstated_limits FOLDER
note_unstated_limits() {
    local key
    read_settings "${problem_sources[0]}" "$1" || return 0
    for key in time memory; do
        if ! grep -q "^stated $key:" "$1/settings"; then
            say "note: the package states no $key limit, so the default holds; the statement may have one"
        fi
    done
}
