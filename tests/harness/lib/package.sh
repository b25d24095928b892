# Problem packages from Kattis, Polygon and Library Checker: which of their files are tests, and what
# they say of judging. A checker is never copied in: the user gets a note.

# find_package ROOT: reads ROOT's files, each ended by a NUL. Prints the folder of the package that
# they belong to, if any. It fails if they belong to several.
find_package() {
    local parent=${1%/*} file path folder found=''
    while IFS= read -r -d '' file; do
        # ROOT may itself be the package's data/ or tests/.
        path=/${1##*/}/${file#./}
        if [[ $path =~ ^(.*)/data/(sample|secret)/.*\.in$ ]]; then
            folder=$parent${BASH_REMATCH[1]}
        elif [[ $path =~ ^(.*)/tests/[0-9]+$ && -f $parent${BASH_REMATCH[1]}/problem.xml ]]; then
            folder=$parent${BASH_REMATCH[1]}
        elif [[ $path =~ ^(.*)/in/[^/]+\.in$ && -f $parent${BASH_REMATCH[1]}/info.toml ]]; then
            folder=$parent${BASH_REMATCH[1]}
        else
            continue
        fi
        if [[ $found && $folder != "$found" ]]; then
            warn "${found##*/} and ${folder##*/} are different problems; give FROM the folder of one"
            return 1
        fi
        found=$folder
    done
    printf '%s' "$found"
}

# is_among_tests ROOT FILE PACKAGE: PACKAGE may be empty.
is_among_tests() {
    local others='invalid_[a-z]+|valid_output|generators|statements?|statement-sections|files/tests'
    if [[ -z $3 ]]; then
        ! [[ /$2 =~ /($others)/ ]]
    elif [[ -f $3/problem.xml ]]; then
        [[ $1/$2 == "$3"/tests/* ]]
    elif [[ -f $3/info.toml ]]; then
        [[ $1/$2 == "$3"/in/* ]]
    else
        [[ $1/$2 == "$3"/data/sample/* || $1/$2 == "$3"/data/secret/* ]]
    fi
}

# note_helper ID WHAT ROLE [SETTING]
note_helper() {
    local advice="copy it to tests/problems/$1/$3.*"
    if [[ $4 ]]; then
        advice+=", and put '- $4' in the header"
    fi
    warn "note: the package has $2; $advice"
}

note_compare() {
    warn "note: the package's answers need not match exactly; put '- compare: $1' in the header"
}

# Prints all of a Kattis package's settings on one line, less the comments.
kattis_settings() {
    local path
    for path in "$1"/problem.yaml "$1"/data/{.,secret,secret/*}/{testdata,test_group}.yaml; do
        if [[ -f $path ]]; then
            LC_ALL=C sed 's/#.*//' "$path" | LC_ALL=C tr '\r\n' '  '
        fi
    done
}

# describe_kattis_package ID FOLDER
describe_kattis_package() {
    local settings validator
    local tolerance='tolerance[^0-9a-z.]+([0-9.]+([eE][-+]?[0-9]+)?)'
    local interactive='(type|validation):[^:]*interactive'
    settings=$(kattis_settings "$2")
    for validator in output_validators output_validator; do
        [[ -d $2/$validator ]] || continue
        if [[ $settings =~ $interactive ]]; then
            note_helper "$1" "an interactor in $validator/" interact 'protocol: kattis'
        else
            note_helper "$1" "a checker in $validator/" check 'protocol: kattis'
        fi
        return
    done
    if [[ $settings =~ float_(relative_)?$tolerance ]]; then
        note_compare "float ${BASH_REMATCH[2]}"
    elif [[ $settings =~ float_absolute_$tolerance ]]; then
        note_compare "absolute ${BASH_REMATCH[1]}"
    fi
}

# describe_polygon_package ID FOLDER
describe_polygon_package() {
    local settings
    settings=$(<"$2/problem.xml")
    if [[ $settings == *'<interactor'* ]]; then
        note_helper "$1" 'an interactor in files/' interact
    fi
    # These are testlib's own checkers.
    case $settings in
    *'"std::rcmp4.cpp"'*) note_compare 'float 1e-4' ;;
    *'"std::rcmp6.cpp"'*) note_compare 'float 1e-6' ;;
    *'"std::rcmp9.cpp"'*) note_compare 'float 1e-9' ;;
    *'"std::'*'yesno.cpp"'*) note_compare 'tokens, any case' ;;
    *'"std::'[hlnw]'cmp.cpp"'*) note_compare tokens ;;
    *'"std::fcmp.cpp"'*) ;;
    *'<checker'*) note_helper "$1" 'a checker, check.*' check ;;
    esac
}

# describe_package ID FOLDER
describe_package() {
    if [[ -f $2/problem.xml ]]; then
        describe_polygon_package "$1" "$2"
    elif [[ -f $2/checker.cpp ]]; then
        note_helper "$1" 'a checker, checker.cpp' check
    else
        describe_kattis_package "$1" "$2"
    fi
}
