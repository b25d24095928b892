#!/usr/bin/env bash
# make listen [PORT=10043] [EXT=rs|cpp|java|py]
#     Take problems and samples from the Competitive Companion browser extension.
. tests/harness/lib/harness.sh

PORT=${PORT:-10043}
require_number PORT 1 65535
require_known_ending
has python3 || die "make listen needs python3"
# Storing samples takes the referee; better to build it now than when the contest starts.
start_referee
rm -rf "$SCRATCH"
exec python3 -B -u tests/harness/listen/server.py "$PORT"
