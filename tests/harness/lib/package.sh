# What a package from Kattis, Polygon or Library Checker says of judging. A checker is never copied
# in: the user gets a note.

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

# Prints all of a Kattis package's settings on one line, without the comments.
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
