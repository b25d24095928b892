#!/usr/bin/env bash
# make help
#     Show this page.
for command; do
    sed -n '2,/^[^#]/s/^# //p' "tests/harness/$command.sh"
done
printf '%s\n' '' 'P is an ID, a unique part of one, or a path. Without it, test and stress take every problem,' \
    'and the others take the file you edited last. The manual is in docs/.'
