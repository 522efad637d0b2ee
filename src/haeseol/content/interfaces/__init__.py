"""How a program meets its input: on streams, or as a function. Outside, both are only text."""

from haeseol.content.interfaces.function import Function
from haeseol.content.interfaces.streams import Streams

__all__ = ["Function", "Interface", "Streams"]

Interface = Streams | Function
