"""후보를 모두 나누어 본다."""

a, b = map(int, input().split())
print(max(d for d in range(1, a + 1) if a % d == 0 and b % d == 0))
