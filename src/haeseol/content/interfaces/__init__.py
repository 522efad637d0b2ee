"""How a program meets its input: on streams, or as a function. Outside, both are only text."""

from haeseol.content.interfaces.function import Function
from haeseol.content.interfaces.interface import Interface
from haeseol.content.interfaces.streams import Streams
from haeseol.content.sources import Source
from haeseol.languages.call import Call
from haeseol.languages.signature import parse_signature

__all__ = ["STREAMS", "Interface", "interface_for"]

STREAMS: Interface = Streams()


def interface_for(source: Source, signature: str, tokens: bool, tolerance: float) -> Interface:
    if signature:
        return Function(Call(parse_signature(signature), source.in_class), tolerance)
    return Streams(tokens, tolerance)
