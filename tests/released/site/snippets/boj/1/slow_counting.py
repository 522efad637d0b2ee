input()
print(sum(1 for word in input().split() for _ in range(int(word))))
