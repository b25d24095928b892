#!/usr/bin/env bash
# make bench [SIZE=tiny] [CASE=WORD]
#     Measure each speed beside its baseline. SIZE=tiny only shows that the benchmarks still run.
. tests/harness/lib/harness.sh

[[ ${SIZE:-tiny} == tiny ]] || die "make bench takes only SIZE=tiny"
has python3 || die "make bench needs python3"
start_referee
supervised python3 -B -u tests/project/bench/main.py "$SCRATCH" "${SIZE:-full}" "$CASE"
