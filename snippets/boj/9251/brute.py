"""두 문자열의 부분 수열을 모두 만들어 겹치는 것을 찾는다."""


def subsequences(text: str) -> set[str]:
    found = {""}
    for letter in text:
        found |= {word + letter for word in found}
    return found


def main() -> None:
    common = subsequences(input()) & subsequences(input())
    print(max(map(len, common)))


if __name__ == "__main__":
    main()
