#!/usr/bin/env bash
# make clean
#     Remove target/, which holds all that was built.
. tests/harness/lib/common.sh
rm -rf target
