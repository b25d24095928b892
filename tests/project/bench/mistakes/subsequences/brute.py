text = input()
# A subsequence is counted where it first fits: each of its letters is the nearest of its kind.
starting_at = [1] * (len(text) + 1)
for start in reversed(range(len(text))):
    for letter in set(text[start:]):
        starting_at[start] += starting_at[text.index(letter, start) + 1]
print(starting_at[0] % (10**9 + 7))
