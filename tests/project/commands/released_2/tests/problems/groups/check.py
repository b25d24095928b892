import sys

output, answer = (open(path).read().split() for path in sys.argv[2:4])
sys.exit(0 if output == answer else 1)
