# Java. A build is a line of shell that starts the JVM, with the jar appended to it.
# TOOL is the JDK's version, a space and its folder.
java_folder=tests/harness/languages/java
java_version=${TOOL%% *}
java_home=${TOOL#* }

# The javac on the PATH may be a version manager's script, or macOS's offer to install one.
java_find_tool() {
    local properties home='java\.home = ([^[:cntrl:]]*)' version='java\.version = ([^[:cntrl:]]*)'
    properties=$(env LC_ALL=C.UTF-8 javac -J-XshowSettings:properties -J-version 2>&1) || return
    [[ $properties =~ $version ]] || return
    printf '%s ' "${BASH_REMATCH[1]}"
    [[ $properties =~ $home && -x ${BASH_REMATCH[1]}/bin/javac ]] || return
    printf '%s\n' "${BASH_REMATCH[1]}"
}

# Only where the javac on the PATH is that JDK's own, and not a script that picks one.
java_tool_files() {
    local compiler=${TOOL#* }/bin/javac
    if [[ $(command -v javac) -ef $compiler ]]; then
        printf '%s\n' "$compiler" "${TOOL#* }/release"
        places_on_path javac
    fi
}

# java_tool NAME ARGUMENT..: runs javac or jar. In a locale that is not UTF-8, they cannot open a Korean path.
java_tool() {
    env LC_ALL=C.UTF-8 "$java_home/bin/$1" -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "${@:2}"
}

# java_compile KIND SOURCE OUTPUT SETTINGS
java_compile() {
    local names copy entry parts=("$java_folder/Launcher.java")
    entry="main=$(field "$4" main_class)"
    if is_function "$4"; then
        check_function "$2" "$4" || return
        names=$(field "$4" call)
        entry="functions=${names// /,}"
        parts=("$java_folder"/{Launcher,Driver,Arguments,Answer,Nodes,ListNode,TreeNode,Pair}.java)
    fi
    # javac wants a public class in a file of its name.
    names=$(field "$4" public)
    names=${names:-Main}
    copy=$WORK/source/${names%% *}.java
    mkdir -p "$WORK/source" "$WORK/classes" || return
    java_print_source "$4" >"$copy" || return
    if [[ $1 == helper ]]; then parts+=(-sourcepath "$(dirname "$2")"); fi
    java_run_javac_as_standard "$2" "$copy" "$3" "$4" -d "$WORK/classes" -classpath "$WORK/classes" "${parts[@]}" || return
    if [[ $entry == main= ]]; then
        warn "$2: error: it has no \`public static void main\`, and no \`class Solution\`"
        return 1
    fi
    if [[ $1 == helper ]]; then java_list_neighbours "$2" "$WORK/classes" | as_fields read >"$3.files"; fi
    java_tool jar -c0Mf "$WORK/classes.jar" -C "$WORK/classes" . || return
    java_print_stub "$1" "$4" "-Dharness.source=$2" "-Dharness.copy=${copy##*/}" "-Dharness.$entry" >"$3" || return
    cat "$WORK/classes.jar" >>"$3" || return
    chmod +x "$3"
}

# java_print_source SETTINGS: LeetCode's imports share the first line, so that all lines keep their numbers.
java_print_source() {
    if has_field "$1" convention leetcode; then
        printf 'import %s.*; ' java.{util,math,text} java.util.{function,stream,concurrent} harness.leetcode
    fi
    cat "$WORK/text"
}

# java_run_javac_as_standard SOURCE COPY OUTPUT SETTINGS ARGUMENT..
java_run_javac_as_standard() {
    local source=$1 copy=$2 remarks=$3.remarks release newest=${java_version%%[!0-9]*}
    release=$(field "$4" standard)
    shift 4
    if [[ $release ]] && ((release > newest)); then
        echo "note: this JDK is too old for Java $release, so $newest is used" >>"$remarks"
        release=''
    fi
    if [[ -z $release ]]; then
        java_run_javac "$source" "$copy" "$@"
        return
    fi
    if java_run_javac "$source" "$copy" --release "$release" "$@"; then
        return
    fi
    if java_run_javac "$source" "$copy" "$@" 2>/dev/null; then
        echo "note: this was built as Java $release; if the judge is newer, write \`//! - standard: $newest\`" >>"$remarks"
    fi
    return 1
}

# java_run_javac SOURCE COPY ARGUMENT..: compiles COPY, and reports errors under the name SOURCE.
java_run_javac() {
    local errors line
    if errors=$(java_tool javac -encoding UTF-8 -g -proc:none -nowarn "${@:3}" "$2" 2>&1); then
        return
    fi
    while IFS= read -r line; do
        if [[ $line == "$2:"* ]]; then line=$1${line#"$2"}; fi
        printf '%s\n' "$line" >&2
    done <<<"$errors"
    return 1
}

# java_list_neighbours SOURCE CLASSES: prints the files beside SOURCE that were compiled with it.
java_list_neighbours() {
    local folder class file
    folder=$(dirname "$1")
    find "$2" -name '*.class' | while IFS= read -r class; do
        class=${class#"$2"/}
        file=$folder/${class%.class}.java
        if [[ -f $file && $file != "$1" ]]; then printf '%s\n' "$file"; fi
    done
}

# java_print_stub KIND SETTINGS PROPERTY..
java_print_stub() {
    local word quote="'\\''" memory stack most_stack=$((1 << 30))
    # One collector thread and two compiler threads, since all their time counts.
    local words=("$java_home/bin/java" -XX:+UseSerialGC -XX:CICompilerCount=2 -XX:-UsePerfData "${@:3}")
    words+=(-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8)
    memory=$(field "$2" memory)
    stack=$(field "$2" stack)
    # This sizes the thread that runs `main`. The JVM refuses more than 1 GB.
    if [[ $stack ]]; then words+=("-Xss$((stack < most_stack ? stack : most_stack))"); fi
    # With reserved pages, an overflow makes the JVM walk the stack, which takes more memory than the stack did.
    words+=(-XX:StackReservedPages=0)
    # By default the young generation takes a third of the heap, which one large array could not use.
    if [[ $memory && $1 != helper ]]; then words+=("-Xmx$memory" -XX:NewRatio=9); fi
    case $1 in
    debug) words+=(-ea -DLOCAL=1) ;;
    helper) words+=(-ea) ;;
    *) for word in $(field "$2" macros); do words+=("-D$word=true"); done ;;
    esac
    # A class path ends at a colon, so under such a folder the jar is given as an open file.
    cat <<'SHELL'
#!/bin/sh
jar=$0
case $0 in *:*) exec 9<"$0" && jar=/dev/fd/9 ;; esac
SHELL
    printf 'exec env LC_ALL=C.UTF-8'
    for word in "${words[@]}"; do
        printf " '%s'" "${word//\'/$quote}"
    done
    echo " -cp \"\$jar\" harness.Launcher \"\$@\""
}
