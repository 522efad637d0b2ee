import sys


def main() -> None:
    read = sys.stdin.readline
    # --8<-- [start:head]
    n, cut = map(int, read().split())
    # --8<-- [end:head]
    # --8<-- [start:row]
    scores = list(map(int, read().split()))
    # --8<-- [end:row]
    names = []
    for _ in range(n):
        # --8<-- [start:name]
        names.append(read().rstrip())
        # --8<-- [end:name]
    # --8<-- [start:write]
    passed = []
    for i in range(n):
        if scores[i] >= cut:
            passed.append(names[i])
    print("\n".join(passed))
    # --8<-- [end:write]


if __name__ == "__main__":
    main()
