# `count` leaves out occurrences that overlap.
text = input()
print(text.count(input()))
