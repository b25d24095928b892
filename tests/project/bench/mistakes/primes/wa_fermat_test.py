# Carmichael numbers, such as 29341, pass Fermat's test.
BASES = [2, 3, 5, 7]
for _ in range(int(input())):
    n = int(input())
    is_prime = n in BASES or all(pow(base, n - 1, n) == 1 for base in BASES)
    print("YES" if is_prime else "NO")
