"""1이 나올 때까지, 연산을 한 번 더 해서 나오는 수를 모두 모은다."""


def main() -> None:
    numbers = {int(input())}
    steps = 0
    while 1 not in numbers:
        divided = {x // d for x in numbers for d in (2, 3) if x % d == 0}
        numbers = divided | {x - 1 for x in numbers}
        steps += 1
    print(steps)


if __name__ == "__main__":
    main()
