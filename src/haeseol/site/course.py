"""The problems in the order of study, from which the browser plans reviews and draws tests."""

import json
from collections.abc import Collection, Iterable

from haeseol.content.exams import why_not_testable
from haeseol.content.levels import rank_of
from haeseol.content.page import Page
from haeseol.site.catalog import Catalog, Entry

COURSE_PATH = "practice/course.json"  # as in assets/haeseol/course.js


def course_index(catalog: Catalog, pages: Iterable[Page], no_practice: Collection[str]) -> str:
    testable = {page.id for page in pages if not why_not_testable(page, no_practice)}
    place = {entry.id: index for index, entry in enumerate(catalog.steps)}
    problems = sorted(catalog.problems, key=lambda entry: place.get(entry.id, len(place)))
    stage_of_tag = {
        tag: stage.number for stage in reversed(catalog.stages) for tag in stage.topic.tags
    }

    def row(entry: Entry) -> dict[str, object]:
        return {
            "id": entry.id,
            "title": entry.title,
            "url": entry.url,
            "label": f"{entry.origin} {entry.number}",
            "rank": rank_of(entry.tier),
            # By its tags, since an unseen problem stands in no stage but is taught by one.
            "stage": next((stage_of_tag[tag] for tag in entry.tags if tag in stage_of_tag), None),
            "onPath": entry.id in place,
            "optional": entry.optional,
            "drawable": entry.id in testable and not entry.unseen,
        }

    stages = {
        stage.number: {"number": stage.number, "title": stage.topic.title, "url": stage.topic.url}
        for stage in catalog.stages
    }
    index = {"problems": list(map(row, problems)), "stages": stages}
    return json.dumps(index, ensure_ascii=False, separators=(",", ":"))
