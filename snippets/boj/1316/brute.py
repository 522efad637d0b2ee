"""글자마다, 나온 횟수만큼 이어 쓴 문자열이 단어에 있는지 본다."""


def main() -> None:
    words = [input() for _ in range(int(input()))]
    print(sum(all(c * w.count(c) in w for c in w) for w in words))


if __name__ == "__main__":
    main()
