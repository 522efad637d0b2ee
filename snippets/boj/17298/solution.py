"""오큰수: 답을 기다리는 위치를 단조 스택에 쌓는다."""


# --8<-- [start:next_greater]
def next_greater(a: list[int]) -> list[int]:
    # 끝까지 스택에 남는 위치의 답은 -1이다.
    answer = [-1] * len(a)
    # 값은 바닥에서 위로 갈수록 작거나 같다.
    stack: list[int] = []
    for i, x in enumerate(a):
        while stack and a[stack[-1]] < x:
            # --8<-- [start:resolve]
            answer[stack.pop()] = x
            # --8<-- [end:resolve]
        # --8<-- [start:wait]
        stack.append(i)
        # --8<-- [end:wait]
    return answer
    # --8<-- [end:next_greater]


def main() -> None:
    input()
    a = list(map(int, input().split()))
    answer = next_greater(a)
    print(" ".join(map(str, answer)))


if __name__ == "__main__":
    main()
