# late_build.sh FOLDER ROLE: the referee runs this for a build that few runs need. It adds FOLDER/ROLE,
# or says on standard error why it cannot.
. tests/harness/lib/harness.sh

folder=$1
role=$2
case $role in
checked_fast)
    kind=checked_fast
    source=$(field "$folder/settings" source)
    settings=$folder/settings
    usual_build=$folder/solution
    ;;
checked_brute)
    kind=checked_helper
    source=$(<"$folder/brute.source")
    settings=$folder/brute.settings
    usual_build=$folder/brute
    ;;
esac
output=$folder/late_$role

start_referee
find_tool "$source" || die "it needs $(fact "$source" needs)"
if ! build "$kind" "$source" "$output" "$settings"; then
    die "it does not compile: $(grep -a -m 1 error "$output.log")"
fi
is_still_current "$source" "$usual_build" "$settings" || die "$source was saved during the run"
mv "$output" "$folder/$role"
