# The libraries that a command needs to find, build and judge a solution.
. tests/harness/lib/common.sh
. tests/harness/lib/supervise.sh
. tests/harness/lib/languages.sh
. tests/harness/lib/problems.sh
. tests/harness/lib/helpers.sh
. tests/harness/lib/build.sh
. tests/harness/lib/referee.sh
. tests/harness/lib/prepare.sh
