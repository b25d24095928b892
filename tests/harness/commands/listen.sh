#!/usr/bin/env bash
# make listen [PORT=10043] [EXT=rs|cpp|java|py] [OPEN=code]
#     Take problems and samples from the Competitive Companion browser extension.
. tests/harness/lib/harness.sh

PORT=${PORT:-10043}
require_number PORT 1 65535
require_known_ending
has python3 || die "make listen needs python3"
has rustc || die "rustc is needed: https://rustup.rs"
check_opener
exec python3 -B -u tests/harness/listen/server.py "$PORT"
