#!/usr/bin/env bash
# make clean
#     Remove all that was built. Backups, and the inputs that make stress has kept, stay in target/.
. tests/harness/lib/common.sh

# A link may lead to a folder that holds more than our files.
if [[ -L target ]]; then
    rm target
    exit
fi
shopt -s dotglob
for path in target/*; do
    if [[ $path == target/backup || $path == target/stress ]]; then
        say "kept $path, which cannot be built again"
    else
        rm -rf "$path" || exit
    fi
done
rmdir target 2>/dev/null
exit 0
