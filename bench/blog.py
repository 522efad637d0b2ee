"""Moving in with a large Jekyll blog, against stock MkDocs: `python -m bench.blog [POSTS]`."""

import os
import random
import shutil
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

from PIL import Image

from bench.generators import CONFIGS
from bench.measures import timed
from bench.write_ups import FIRST_NUMBER, REPOSITORY

PICTURES = 3  # in each post
PICTURE_SIZE = (160, 120)  # of noise, which makes 58 KB


def write_blog(folder: Path, count: int) -> None:
    """Each post has this site's paragraphs and a solution, Liquid, pictures and a link."""
    rng = random.Random(0)
    solutions = sorted(REPOSITORY.glob("snippets/boj/*/solution.py"))
    pages = [path.read_text("utf-8") for path in sorted(REPOSITORY.glob("docs/problems/boj/*.md"))]
    paragraphs = [
        part
        for page in pages
        for part in page.split("\n\n")
        if part[:1].isalpha() and not any(sign in part for sign in ("](", "///", "```"))
    ]
    (folder / "_posts").mkdir(parents=True)
    (folder / "assets").mkdir()
    (folder / "_config.yml").write_text("permalink: /posts/:title/\n", "utf-8")
    names = [f"{date(2020, 1, 1) + timedelta(index)}-post-{index}" for index in range(count)]
    for index, name in enumerate(names):
        parts = [
            f"---\ntitle: 백준 {FIRST_NUMBER + index}번 풀이\ncategories: [분류{index % 10}]\n"
            f"tags: [태그{index % 50}]\n---",
            f"[앞의 글]({{% post_url {names[index - 1]} %}})",
        ]
        for number in range(PICTURES):
            picture = f"assets/{index}-{number}.png"
            noise = rng.randbytes(3 * PICTURE_SIZE[0] * PICTURE_SIZE[1])
            Image.frombytes("RGB", PICTURE_SIZE, noise).save(folder / picture, compress_level=0)
            parts += [f"## {number + 1}절", *rng.sample(paragraphs, 3)]
            parts.append(f"![그림]({{{{ site.baseurl }}}}/{picture})")
        code = f"{solutions[index % len(solutions)].read_text('utf-8')}# {index}"
        shown = "\n".join(line for line in code.split("\n") if "--8<--" not in line)
        parts.append(f"{{% highlight python %}}\n{shown}\n{{% endhighlight %}}\n")
        (folder / f"_posts/{name}.md").write_text("\n\n".join(parts), "utf-8")


def measure(label: str, root: Path, *command: str) -> None:
    """CPU seconds leave out any process that its parent did not wait for."""
    before = os.times()
    seconds, megabytes = timed(root, [sys.executable, "-m", *command])
    after = os.times()
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    print(f"{label}: {seconds:.0f} s, {cpu:.0f} CPU s, {megabytes:.0f} MB", flush=True)


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    with tempfile.TemporaryDirectory(prefix="haeseol-bench-") as scratch:
        blog, root, stock = (Path(scratch, name) for name in ("blog", "site", "stock"))
        write_blog(blog, count)
        root.mkdir()
        timed(root, [sys.executable, "-m", "haeseol", "init", "."])
        measure("import", root, "haeseol", "import", str(blog))
        measure("build", root, "mkdocs", "build", "--strict")
        print(f"{len(list(root.glob('site/blog/posts/*/index.html')))} posts published", flush=True)
        shutil.copytree(CONFIGS / "stock", stock)
        shutil.copytree(root / "docs/blog", stock / "docs/blog")
        (stock / "snippets").mkdir()
        measure("stock build of the result", stock, "mkdocs", "build")


if __name__ == "__main__":
    main()
