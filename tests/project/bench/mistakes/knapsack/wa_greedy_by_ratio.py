# The items with the most value for their weight need not fill the sack best.
n, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
total = 0
for weight, value in sorted(items, key=lambda item: item[0] / item[1]):
    if weight <= room:
        room -= weight
        total += value
print(total)
