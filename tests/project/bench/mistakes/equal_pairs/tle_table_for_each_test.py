# Each test makes a table as long as its largest value, and nothing limits the sum of those.
for _ in range(int(input())):
    input()
    values = list(map(int, input().split()))
    counts = [0] * (max(values) + 1)
    pairs = 0
    for value in values:
        pairs += counts[value]
        counts[value] += 1
    print(pairs)
