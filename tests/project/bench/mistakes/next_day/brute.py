from datetime import date, timedelta

for _ in range(int(input())):
    day = date(*map(int, input().split())) + timedelta(days=1)
    print(day.year, day.month, day.day)
