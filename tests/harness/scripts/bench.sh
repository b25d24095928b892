#!/usr/bin/env bash
. tests/harness/scripts/first_build.sh

refuse_wrong_variables
[[ ${SIZE:-tiny} == tiny ]] || die "make bench takes only SIZE=tiny"
has python3 || die "make bench needs python3"
require_referee
exec python3 -B -u tests/project/bench/main.py "${SIZE:-full}" "$CASE"
