# 2000 was a leap year.
for _ in range(int(input())):
    year, month, day = map(int, input().split())
    february = 29 if year % 4 == 0 and year % 100 != 0 else 28
    lengths = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    if day < lengths[month - 1]:
        print(year, month, day + 1)
    else:
        print(year + month // 12, month % 12 + 1, 1)
