#!/usr/bin/env bash
# stress_loop.sh GENERATOR SOLUTION BRUTE COUNT SIZE FOLDER: the loop that contestants write by hand.
for ((seed = 1; seed <= $4; seed++)); do
    "$1" "$seed" "$5" >"$6/input"
    "$2" <"$6/input" >"$6/got"
    "$3" <"$6/input" >"$6/expected"
    diff "$6/expected" "$6/got" || exit 1
done
echo "$4 passed, 0 failed"
