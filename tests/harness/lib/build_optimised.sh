# build_optimised.sh FOLDER: the referee runs this when a case is too large for the quick checked
# build. It adds FOLDER/checked_fast, or says on standard error why it cannot.
. tests/harness/lib/harness.sh

folder=$1
source=$(field "$folder/settings" source)
start_referee
find_tool "$source" || die "it needs $(fact "$source" needs)"
if ! build checked_fast "$source" "$folder/optimised" "$folder/settings"; then
    die "it does not compile: $(grep -a -m 1 error "$folder/optimised.log")"
fi
is_still_current "$source" "$folder/solution" "$folder/settings" || die "$source was saved during the run"
mv "$folder/optimised" "$folder/checked_fast"
