#!/usr/bin/env bash
# make listen [PORT=10043]
#     Take problems and samples from the Competitive Companion browser extension.
. tests/harness/lib/common.sh
. tests/harness/lib/build.sh

PORT=${PORT:-10043}
require_number PORT 1 65535
find_tool server.py || die "make listen needs python3"
# Storing samples takes the referee; better to build it now than when the contest starts.
supervised build_referee || exit
rm -rf "$scratch"
exec "$PYTHON" -B -u "$harness/listen/server.py" "$PORT"
