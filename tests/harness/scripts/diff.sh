#!/usr/bin/env bash
# diff.sh CONTEXT EXPECTED GOT: the lines that the report shows, without the three that name the files.
diff -a "-U$1" "$2" "$3" | tail -n +4
