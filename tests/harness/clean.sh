#!/usr/bin/env bash
# make clean
#     Remove target/, which holds all that was built.
rm -rf target
