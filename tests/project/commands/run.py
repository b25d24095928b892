"""`run.py [--shipped] [WORD..]` runs the self-tests side by side: all, or those with a word in their name.

`--shipped` runs the tests of the example problems instead. They stand apart because a user may rewrite those files.
"""

import os
import signal
import sys
import time
import unittest
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# These start first: they take long, or they build what many others then share.
FIRST = [
    "test_functions.Cpp.test_run_prints",
    "test_shrinking.Shrinking.test_max_subarray",
    "test_listen.FirstBuild.test_it_binds",
    "test_judges_limits.Sizes.test_a_validator_for_kattis",
    "test_limits.Misbehaviour.test_time",
    "test_starting.Languages.test_in_java",
    "test_released.Version1.test_it_passes",
    "test_unchecked.CheckedBuilds",
    "test_stress.Stress.test_a_helpers_failure",
]


def flatten(suite):
    for item in suite:
        yield from flatten(item) if isinstance(item, unittest.TestSuite) else [item]


def run(test):
    result = unittest.TestResult()
    start = time.monotonic()
    test.run(result)
    return result, time.monotonic() - start


def restore_signals():
    """`nohup` and `&` leave these ignored, and the commands under test would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for number in [signal.SIGHUP, signal.SIGQUIT, signal.SIGTSTP]:
        signal.signal(number, signal.SIG_DFL)


def find_tests(words):
    pattern = "test_*.py"
    if words[:1] == ["--shipped"]:
        pattern = "shipped_*.py"
        words = words[1:]
    found = flatten(unittest.defaultTestLoader.discover(str(Path(__file__).parent), pattern))
    return [test for test in found if not words or any(word in test.id() for word in words)]


def turn(test):
    """The rest are mixed, since neighbours build the same programs, and side by side they could not share them."""
    for index, name in enumerate(FIRST):
        if test.id().startswith(name):
            return index, 0
    return len(FIRST), zlib.crc32(test.id().encode())


def main(words):
    restore_signals()
    tests = sorted(find_tests(words), key=turn)
    if not tests:
        sys.exit(f"no self-test has one of these in its name: {' '.join(words)}")
    times = []
    passed = failed = skipped = 0
    # More threads than cores, because many tests only wait for a limit to pass.
    with ThreadPoolExecutor((os.cpu_count() or 1) + 2) as pool:
        for test, (result, seconds) in zip(tests, pool.map(run, tests)):
            times.append((seconds, test.id()))
            for part, trace in result.errors + result.failures:
                print(f"FAIL {part.id()}\n{trace}", flush=True)
            for _, reason in result.skipped:
                print(f"SKIP {test.id()}: {reason}", flush=True)
            failed += not result.wasSuccessful()
            skipped += result.wasSuccessful() and bool(result.skipped)
            passed += result.wasSuccessful() and not result.skipped
    print("the slowest:")
    for seconds, name in sorted(times, reverse=True)[:5]:
        print(f"{seconds:6.1f} s  {name}")
    print(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
