"""`run.py [WORD..]` runs the self-tests side by side: all, or those with one of the words in their name."""

import os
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


def main(words):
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
