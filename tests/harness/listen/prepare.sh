#!/usr/bin/env bash
# Storing a problem takes the referee; better to build it now than when the contest starts.
. tests/harness/lib/harness.sh

start_referee
