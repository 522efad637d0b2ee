"""A record's code: whatever solutions its folder holds, in any language, as tabs."""

from collections import Counter
from pathlib import Path

from haeseol.base.files import walk
from haeseol.languages import language_of

# Shown, and never run: each suffix's language and the name of its fences.
OTHER_LANGUAGES = {
    ".sql": ("SQL", "sql"),
    ".swift": ("Swift", "swift"),
    ".kt": ("Kotlin", "kotlin"),
    ".cs": ("C#", "csharp"),
    ".go": ("Go", "go"),
    ".rs": ("Rust", "rust"),
    ".rb": ("Ruby", "ruby"),
    ".ts": ("TypeScript", "typescript"),
    ".scala": ("Scala", "scala"),
    ".php": ("PHP", "php"),
    ".sh": ("Bash", "bash"),
    ".lua": ("Lua", "lua"),
    ".r": ("R", "r"),
    ".txt": ("Text", "text"),
}


def solution_tabs(problem: str, folder: Path, body: str) -> str:
    """Markdown for each solution that the page's own text does not include."""
    seen: Counter[str] = Counter()
    tabs = []
    for file in walk(folder):
        if file.startswith("solution") and "/" not in file and f'{problem}/{file}"' not in body:
            suffix = Path(file).suffix
            name, fence = OTHER_LANGUAGES.get(suffix, (suffix[1:].upper(), "text"))
            if language := language_of(file):
                name, fence = language.name, language.key
            seen[name] += 1
            title = f"{name} {seen[name]}" if seen[name] > 1 else name
            tabs.append(
                f'\n\n=== "{title}"\n\n    ```{fence}\n    --8<-- "{problem}/{file}"\n    ```\n'
            )
    return "".join(tabs)
