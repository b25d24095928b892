# The count grows to hundreds of thousands of digits before it is reduced.
before = {}
count = 1
for letter in input():
    count, before[letter] = 2 * count - before.get(letter, 0), count
print(count % (10**9 + 7))
