from haeseol import Frame, Step, Table, draw, trace


def run():
    return trace(
        file="solution.py", stdin="2\n3 4", calls="total", returns=["total"], before="add", after="add"
    )


def steps():
    for step in run():
        assert isinstance(step, Step) and "numbers" in step
        picture = draw.array(
            step["numbers"], {0: "focus"}, title="수", pointers={"i": 0}, labels="ab", slots=3, cell=30
        )
        yield Frame(f"{step.event} {step.name} {step.depth}", picture, step=step)


def table():
    return Table(header=["합"], rows=[[run()[-1].value]])


def views():
    answer = run()[-1].value
    paper = draw.Canvas(width=100, height=60, alt="종이")
    paper.rect(x=0, y=0, width=20, height=20, tone="done", label=1, size=12, fill=False)
    paper.circle(x=40, y=10, radius=9, tone="mark", label=2, size=12)
    paper.polygon(points=[(60, 0), (70, 0), (65, 9)], tone="solid")
    paper.line(points=[(0, 30), (30, 30)], tone="bad", arrow=True, width=2)
    paper.arc(start=(40, 40), end=(80, 40), bend=5, tone="muted", arrow=False)
    paper.text(x=0, y=50, text=answer, tone="plain", size=11, anchor="start")
    paper.place(other=draw.label(text="글", tone="focus", size=12), x=80, y=0)
    names = {"title": "제목", "labels": {1: "가"}, "notes": {2: "나"}}
    cells = {"row_labels": "a", "col_labels": "bc", "path": [(0, 0), (0, 1)], "cell": 30}
    marks = {"boxes": [((0, 0), (0, 1), "mark")], "arrows": [((0, 0), (0, 1))]}
    return Frame(
        f"합은 {answer}",
        draw.beside(paper, draw.bits(value=answer, width=3, tones={0: "done"}, cell=20), gap=4),
        draw.stack(draw.grid(rows=[[1, None]], tones={(0, 0): "focus"}, **cells, **marks), gap=2),
        draw.graph([1, 2], [(1, 2, 5)], {1: "done"}, directed=True, edge_tones={(1, 2): "bad"}, **names),
        draw.tree(parents={1: None, 2: 1}, upward=True, edge_tones={2: "mark"}, **names),
        draw.legend(meanings={"focus": "지금"}),
    )
