input()
print(eval(input().replace(" ", "+")))
