"""How a program meets its input: on streams, or as a function. Outside, both are only text."""

from haeseol.content.interfaces.function import Function
from haeseol.content.interfaces.streams import Streams
from haeseol.content.languages import CPP, Language

__all__ = ["Function", "Interface", "Streams", "joined"]

Interface = Streams | Function


def joined(interface: Interface, language: Language, source: str) -> str:
    """A C++ or JavaScript program and its driver as one file, with its lines where they were."""
    if not (driver := interface.driver(language, source)):
        return source
    # A `main` that tries the function out is common, and harmless.
    lead = "#define main haeseol_unused_main\n#line 1\n" * (language == CPP)
    return f"{interface.prelude(language)}{lead}{source}\n{driver}"
