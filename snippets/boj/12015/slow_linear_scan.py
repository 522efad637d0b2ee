"""들어갈 자리를 앞에서부터 하나씩 찾는다."""


def best_tails(a: list[int]) -> list[int]:
    tails: list[int] = []
    for x in a:
        k = 0
        while k < len(tails) and tails[k] < x:
            k += 1
        if k == len(tails):
            tails.append(x)
        else:
            tails[k] = x
    return tails


def main() -> None:
    input()
    a = list(map(int, input().split()))
    print(len(best_tails(a)))


if __name__ == "__main__":
    main()
