#!/usr/bin/env bash
# build.sh KIND SOURCE OUTPUT: builds one program as the commands would.
. tests/harness/lib/harness.sh

start_referee
if [[ $1 == helper ]]; then
    describe helper_settings "$2" /dev/null >"$SCRATCH/settings"
else
    read_settings "$2" "$SCRATCH" || die "$(settings_error "$SCRATCH")"
fi
build_now "$1" "$2" "$SCRATCH/program" "$SCRATCH/settings"
cp "$SCRATCH/program" "$3"
