def total(numbers):
    answer = 0
    for number in numbers:
        # --8<-- [start:add]
        answer += number
        # --8<-- [end:add]
    return answer


if __name__ == "__main__":
    input()
    print(total(list(map(int, input().split()))))
