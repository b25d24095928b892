#!/usr/bin/env bash
. tests/harness/scripts/first_build.sh

has python3 || die "make listen needs python3"
# The referee checks the variables. The server does not wait for its first build, so that no problem is missed.
if is_referee_current; then
    "$REFEREE" listen || exit
fi
exec python3 -B -u tests/harness/listen/server.py "${PORT:-10043}"
