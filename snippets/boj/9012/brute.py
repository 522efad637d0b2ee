"""붙어 있는 ()를 더 지울 수 없을 때까지 지운다."""


def main() -> None:
    for _ in range(int(input())):
        text = input()
        while "()" in text:
            text = text.replace("()", "")
        print("NO" if text else "YES")


if __name__ == "__main__":
    main()
