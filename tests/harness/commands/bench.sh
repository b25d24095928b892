#!/usr/bin/env bash
# make bench [SIZE=tiny] [CASE=WORD]
#     Measure each speed beside its baseline. SIZE=tiny only shows that the benchmarks still run.
. tests/harness/lib/harness.sh

main() {
    build_referee
    python3 -B -u tests/bench/main.py "$SCRATCH" "${SIZE:-full}" "$CASE"
}

[[ ${SIZE:-tiny} == tiny ]] || die "make bench takes only SIZE=tiny"
has python3 || die "make bench needs python3"
supervised main
