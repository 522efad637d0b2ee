"""수 하나에 스택을 한 번만 꺼낸다."""


def next_greater(a: list[int]) -> list[int]:
    answer = [-1] * len(a)
    stack: list[int] = []
    for i, x in enumerate(a):
        if stack and a[stack[-1]] < x:
            answer[stack.pop()] = x
        stack.append(i)
    return answer


def main() -> None:
    input()
    a = list(map(int, input().split()))
    answer = next_greater(a)
    print(" ".join(map(str, answer)))


if __name__ == "__main__":
    main()
