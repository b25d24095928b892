#!/usr/bin/env bash
# The server starts before the first build, so that no problem is missed.
. tests/harness/scripts/common.sh

has python3 || die "make listen needs python3"
exec python3 -B -u tests/harness/listen/server.py "${PORT:-10043}"
