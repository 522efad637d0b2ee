from collections.abc import Iterator

from haeseol import Frame, draw, gen, trace

EXAMPLE = gen.arguments(
    ["jazz", "rock", "folk", "rock", "jazz", "rock"],
    [10, 30, 50, 40, 80, 30],
)


def album(text: str = EXAMPLE) -> Iterator[Frame]:
    genres, plays = gen.values(text)
    widest = max(map(genres.count, genres))
    draw.require(
        len(set(genres)) <= 5
        and widest <= 4
        and max(map(len, genres)) <= 6
        and max(plays) <= 999,
        "6글자 이하의 장르 5개, 장르마다 4곡, 재생 999번까지만 그립니다.",
    )
    for step in trace("solution.py", text, after=["collect", "rank", "pick"]):
        total, songs, genre = step["total"], step["songs"], step["genre"]
        order = list(songs) if step.name == "collect" else step["order"]
        row = order.index(genre)
        if step.name == "collect":
            caption = (
                f"{step['i']}번 노래를 {genre}에 넣고 합에 "
                f"{plays[step['i']]}만큼 더한다."
            )
            tones = {(row, len(songs[genre])): "focus"}
        elif step.name == "rank":
            caption = "합이 큰 장르부터 오도록 정렬한다."
            tones = {(r, 0): "focus" for r in range(len(order))}
        else:
            taken = min(2, len(songs[genre]))
            caption = f"{genre}의 노래를 정렬해 앞의 두 곡을 싣는다."
            if taken == 1:
                caption = f"{genre}에는 한 곡뿐이므로 그것만 싣는다."
            tones = {(row, 1 + c): "focus" for c in range(taken)}
        rows = [
            [total[g], *(f"{i}:{plays[i]}" for i in songs[g])]
            + [""] * (widest - len(songs[g]))
            for g in order
        ]
        answer = step["answer"] if step.name == "pick" else []
        yield Frame(
            caption,
            draw.grid(
                rows, tones, row_labels=order, col_labels=["합"], cell=50
            ),
            draw.label(f"answer = {answer}"),
            step=step,
        )
