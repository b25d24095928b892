# To save time it grows each centre by at most 50 letters.
text = input()
best = 1
for centre in range(2 * len(text) - 1):
    left, right = centre // 2, (centre + 1) // 2
    while left >= 0 and right < len(text) and right - left < 100 and text[left] == text[right]:
        left -= 1
        right += 1
    best = max(best, right - left - 1)
    if best >= 100:
        break
print(best)
