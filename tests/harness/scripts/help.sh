#!/usr/bin/env bash
. tests/harness/scripts/common.sh

refuse_wrong_variables
cat tests/harness/help.txt
