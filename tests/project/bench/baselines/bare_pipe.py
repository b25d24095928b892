"""`bare_pipe.py SOLUTION INTERACTOR CASE` joins the two by pipes alone, and prints the solution's CPU time."""

import os
import subprocess
import sys

if __name__ == "__main__":
    solution_path, interactor_path, case = sys.argv[1:]
    interactor = subprocess.Popen([interactor_path, case], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    solution = subprocess.Popen([solution_path], stdin=interactor.stdout, stdout=interactor.stdin)
    _, status, usage = os.wait4(solution.pid, 0)
    if status or interactor.wait():
        sys.exit("the conversation failed")
    print(f"{round(1000 * (usage.ru_utime + usage.ru_stime))} ms\n1 passed")
