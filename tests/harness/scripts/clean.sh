#!/usr/bin/env bash
# Removes all that can be built again.
. tests/harness/scripts/common.sh

refuse_wrong_variables
# A link may lead to a folder that holds more than our files.
if [[ -L target ]]; then
    rm target
    exit
fi
shopt -s dotglob
for path in target/*; do
    if [[ $path == target/backup || $path == target/stress ]]; then
        echo "kept $path, which cannot be built again"
    else
        rm -rf "$path" || exit
    fi
done
rmdir target 2>/dev/null
exit 0
