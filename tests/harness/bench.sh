#!/usr/bin/env bash
# make bench [SIZE=tiny]
#     Measure each speed beside its baseline. SIZE=tiny only shows that the benchmarks still run.
. tests/harness/lib/common.sh
. tests/harness/lib/build.sh

main() {
    local source
    build_referee
    for source in tests/bench/*.rs tests/bench/baselines/*.{rs,cpp} bins/yosupo_{many_aplusb,nim_product}.rs; do
        if find_tool "$source"; then build_now judge "$source"; fi
    done
    "$PYTHON" -B -u tests/bench/main.py "$scratch" "${SIZE:-full}"
}

[[ ${SIZE:-tiny} == tiny ]] || die "make bench takes only SIZE=tiny"
find_tool main.py || die "make bench needs python3"
supervised main
