#!/usr/bin/env bash
# `describe.sh ID` prints a record: the problem's `source`, if it has one, and that file's settings.
. tests/harness/lib/harness.sh

use_id "$1"
[[ ${problem_sources[0]} ]] || exit 0
echo "source ${problem_sources[0]}"
make_scratch
build_referee
# A faulty header is for `make test` to report. Here it only names no problem.
if read_settings "${problem_sources[0]}" "$SCRATCH/described"; then
    cat "$SCRATCH/described/settings"
fi
