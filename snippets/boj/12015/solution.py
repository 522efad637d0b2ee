"""가장 긴 증가하는 부분 수열 2: 길이마다 가장 작은 끝값만 남긴다."""

from bisect import bisect_left


def best_tails(a: list[int]) -> list[int]:
    # tails[k]: 길이 k + 1의 최소 끝값
    tails: list[int] = []
    for x in a:
        # --8<-- [start:place]
        # x보다 작은 끝값 뒤에만 붙는다.
        k = bisect_left(tails, x)
        if k == len(tails):
            tails.append(x)
        else:
            # 끝값이 작을수록 잇기 쉽다.
            tails[k] = x
        # --8<-- [end:place]
    return tails


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(len(best_tails(a)))


if __name__ == "__main__":
    main()
