"""꺼낼 때마다 가장 작은 절댓값을 구하고, 음수가 있는지 찾아본다."""


def main() -> None:
    kept = []
    for _ in range(int(input())):
        if x := int(input()):
            kept.append(x)
            continue
        least = min(map(abs, kept), default=0)
        answer = -least if -least in kept else least
        if kept:
            kept.remove(answer)
        print(answer)


if __name__ == "__main__":
    main()
