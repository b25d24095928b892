#!/usr/bin/env bash
# `amend.sh ID SETTING..` adds to that problem's header the settings that it lacks.
. tests/harness/lib/harness.sh
. tests/harness/lib/header.sh

start_referee
use_id "$1"
printf 'stated %s\n' "${@:2}" >"$SCRATCH/wanted" || exit 2
draft_header "$SCRATCH" || exit 2
save_header "$SCRATCH"
