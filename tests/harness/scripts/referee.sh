#!/usr/bin/env bash
# referee.sh COMMAND WORD..: for the commands that the referee does alone.
. tests/harness/scripts/first_build.sh

require_referee
exec "$REFEREE" "$@"
