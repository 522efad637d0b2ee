"""면마다 바깥을 향하는 벡터를 두고 3차원에서 돌린다."""


def main() -> None:
    n, _, r, c, _ = map(int, input().split())
    cells = {
        (row, col): int(value)
        for row in range(n)
        for col, value in enumerate(input().split())
    }
    # x는 동쪽, y는 북쪽, z는 위쪽이다.
    up, down = (0, 0, 1), (0, 0, -1)
    sides = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)]
    faces = dict.fromkeys([up, down, *sides], 0)
    for command in input().split():
        east, north, _ = sides[int(command) - 1]
        if (r - north, c + east) not in cells:
            continue
        r, c = r - north, c + east
        faces = {
            (z * east, y, -x * east) if east else (x, z * north, -y * north): v
            for (x, y, z), v in faces.items()
        }
        if cells[r, c]:
            faces[down], cells[r, c] = cells[r, c], 0
        else:
            cells[r, c] = faces[down]
        print(faces[up])


if __name__ == "__main__":
    main()
