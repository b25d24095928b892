"""`run.py [WORD..]` runs the self-tests side by side: all, or those with one of the words in their name."""

import os
import signal
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def flatten(suite):
    for item in suite:
        yield from flatten(item) if isinstance(item, unittest.TestSuite) else [item]


def run(test):
    result = unittest.TestResult()
    test.run(result)
    return result


def restore_signals():
    """`nohup` and `&` leave these ignored, and the commands under test would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for number in [signal.SIGHUP, signal.SIGQUIT, signal.SIGTSTP]:
        signal.signal(number, signal.SIG_DFL)


def main(words):
    restore_signals()
    found = flatten(unittest.defaultTestLoader.discover(str(Path(__file__).parent)))
    tests = [test for test in found if not words or any(word in test.id() for word in words)]
    passed = failed = skipped = 0
    # More threads than cores, because many tests only wait for a limit to pass.
    with ThreadPoolExecutor((os.cpu_count() or 1) + 1) as pool:
        for test, result in zip(tests, pool.map(run, tests)):
            for part, trace in result.errors + result.failures:
                print(f"FAIL {part.id()}\n{trace}", flush=True)
            for _, reason in result.skipped:
                print(f"SKIP {test.id()}: {reason}", flush=True)
            failed += not result.wasSuccessful()
            skipped += result.wasSuccessful() and bool(result.skipped)
            passed += result.wasSuccessful() and not result.skipped
    print(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
