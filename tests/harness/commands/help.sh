#!/usr/bin/env bash
# make help
#     Show this page.
for command in $OUR_COMMANDS; do
    sed -n '2,/^[^#]/s/^# //p' "tests/harness/commands/$command.sh"
done
cat <<'END'

P is an ID, a unique part of one, or a path; for test, stress and list it may be a pattern, such as
'abc300_*'. Without it those take every problem, and the others take the file you edited last.
The manual is in docs/.
END
