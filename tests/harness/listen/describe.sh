#!/usr/bin/env bash
# `describe.sh ID` prints a record: the problem's `source`, if it has one, and that file's settings.
. tests/harness/lib/harness.sh

start_referee
use_id "$1"
[[ ${problem_sources[0]} ]] || exit 0
# A faulty header is for `make test` to report. Here it only names no problem.
read_settings "${problem_sources[0]}" "$SCRATCH"
echo "source ${problem_sources[0]}"
cat "$SCRATCH/settings"
