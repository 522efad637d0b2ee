"""Java's driver, written for the types that the program's own method declares.

It uses no reflection, so that a translator that has none can run it too.
"""

import re
from pathlib import Path

from haeseol.languages import nodes
from haeseol.languages.braces import TypedFunction, class_named, typed_functions
from haeseol.languages.call import Call, unused_name
from haeseol.languages.signature import Type

CLASS = "HaeseolDriver"
# Each list that a parameter may be, and the class that it is made from.
LISTS = {
    **dict.fromkeys(("List", "ArrayList", "Collection", "Iterable"), "ArrayList"),
    **dict.fromkeys(("LinkedList", "Queue", "Deque"), "LinkedList"),
}
_HERE = Path(__file__).parent
_SCALAR_READERS = {
    **dict.fromkeys(("int", "Integer"), "Integer.parseInt(word())"),
    **dict.fromkeys(("long", "Long"), "Long.parseLong(word())"),
    **dict.fromkeys(("double", "Double"), "Double.parseDouble(word())"),
    **dict.fromkeys(("float", "Float"), "Float.parseFloat(word())"),
    **dict.fromkeys(("boolean", "Boolean"), "readBoolean()"),
    **dict.fromkeys(("char", "Character"), "readString().charAt(0)"),
    **dict.fromkeys(("String", "CharSequence", "Object"), "readString()"),
    **{name: f"read{name}()" for name in nodes.FIELDS},
}
_NODE_NAME = re.compile(rf"\b(?:{'|'.join(nodes.FIELDS)})\b")
_NODE_CLASSES = {
    nodes.LIST_NODE: """
class ListNode {
    int val;
    ListNode next;
    ListNode() {}
    ListNode(int val) { this.val = val; }
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}
""",
    nodes.TREE_NODE: """
class TreeNode {
    int val;
    TreeNode left, right;
    TreeNode() {}
    TreeNode(int val) { this.val = val; }
    TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; }
}
""",
}
_LIST_READER = """
    private static {type} {name}() {{
        {made}<{boxed}> items = new {made}<>();
        expect('[');
        while (!take(']')) items.add({read});
        return items;
    }}
"""
_ARRAY_READER = """
    private static {type} {name}() {{
        ArrayList<{boxed}> items = {read_list};
        {type} array = new {sized};
        for (int i = 0; i < array.length; i++) array[i] = items.get(i);
        return array;
    }}
"""
_BOXED = {"int": "Integer", "char": "Character"} | {
    name: name.title() for name in ("long", "double", "float", "boolean")
}


class _Refused(Exception):
    """The method cannot be called. It carries the key of the driver's complaint."""


class _Readers:
    """The methods that read arguments, one for each list or array among their types."""

    def __init__(self) -> None:
        self.methods: list[str] = []

    def expression(self, written: str) -> str:
        if written in _SCALAR_READERS:
            return _SCALAR_READERS[written]
        if written.endswith("[]"):
            item = written.removesuffix("[]")
            boxed = _BOXED.get(item, item)
            raw = re.sub(r"<.*>", "", written)  # an array of generic lists is made without them
            return self._add(
                _ARRAY_READER,
                type=written,
                boxed=boxed,
                read_list=self.expression(f"ArrayList<{boxed}>"),
                sized=raw.replace("[]", "[items.size()]", 1),
            )
        generic = re.fullmatch(r"(\w+)<(.+)>", written)
        if not generic or generic[1] not in LISTS:
            raise _Refused("TYPES")
        made, item = LISTS[generic[1]], generic[2]
        read = self.expression(item)
        return self._add(_LIST_READER, type=written, made=made, boxed=item, read=read)

    def _add(self, template: str, **parts: str) -> str:
        name = f"read{len(self.methods)}"
        self.methods.append(template.format(name=name, **parts))
        return f"{name}()"


def class_name(source: str) -> str:
    return unused_name(CLASS, source)


def made_callable(call: Call, source: str) -> str:
    """The source with `private` blanked wherever it would shut the driver out."""
    spans = [(each.block.start, len(each.block.head)) for each in _methods(call, source)]
    for name in call.signature.node_names:
        if node := class_named(name, source):
            spans.append((node.start, len(node.head) + len(node.body)))
    for start, length in spans:
        opened = re.sub(r"\bprivate\b", " " * len("private"), source[start : start + length])
        source = source[:start] + opened + source[start + length :]
    return source


def generate(call: Call, source: str) -> str:
    try:
        statements, methods = _calling(call, source)
    except _Refused as refused:
        complaint = call.complaints(is_method=True)[str(refused)]
        statements, methods = [f'throw new Refused("{complaint}");'], ""
    given = [_NODE_CLASSES[name] for name in call.given_nodes if _lacks(name, source)]
    return call.fill(
        _HERE / "driver.java.in",
        is_method=True,
        DRIVER=class_name(source),
        CALL="\n        ".join(statements),
        METHODS=methods,
        NODES="".join(given),
    )


def _lacks(name: str, source: str) -> bool:
    own = class_named(name, source)
    return not own or bool(own.owners)


def _methods(call: Call, source: str) -> list[TypedFunction]:
    found = typed_functions(source)
    return [each for each in found if each.block.owners and each.name == call.signature.name]


def _method(call: Call, source: str) -> TypedFunction:
    if not (named := _methods(call, source)):
        raise _Refused("MISSING")
    fitting = [each for each in named if len(each.parameters) == len(call.signature.parameters)]
    if not fitting:
        raise _Refused("ARITY")
    return min(fitting, key=lambda method: "public" not in method.block.head.split())


def _calling(call: Call, source: str) -> tuple[list[str], str]:
    """The statements that give the answer, and the methods that they need."""
    signature, method, readers = call.signature, _method(call, source), _Readers()
    pairs = list(zip(method.parameters, dict(signature.parameters).values(), strict=True))
    if not signature.in_place and method.result.type != "void":
        pairs.append((method.result, signature.result))
    for written, kind in pairs:
        if _NODE_NAME.findall(written.type) != _NODE_NAME.findall(kind.scalar):
            raise _Refused("TYPES")

    names = [f"argument{index}" for index in range(len(method.parameters))]
    statements = [
        f"{each.type} {name};" for each, name in zip(method.parameters, names, strict=True)
    ]
    statements.append("try {")
    for parameter, name in zip(method.parameters, names, strict=True):
        statements.append(f"    {name} = {readers.expression(parameter.type)};")
    complaint = call.complaints(is_method=True)["TYPES"]
    statements += ["} catch (RuntimeException e) {", f'    throw new Refused("{complaint}");', "}"]

    owner = "Solution" if "static" in method.block.head.split() else "new Solution()"
    called = f"{owner}.{method.name}({', '.join(names)})"
    if signature.in_place:
        statements += [f"{called};", f"return {_flattened(names[0], signature.answer)};"]
    elif method.result.type == "void":
        statements += [f"{called};", "return null;"]
    else:
        statements.append(f"return {_flattened(called, signature.answer)};")
    methods = "".join(readers.methods) + "".join(
        _node_methods(call, name, source) for name in signature.node_names
    )
    return [_qualified(each, source) for each in statements], _qualified(methods, source)


def _flattened(answer: str, kind: Type) -> str:
    return f"flatten{kind.scalar}({answer}, {kind.depth})" if kind.has_nodes else answer


def _node_methods(call: Call, name: str, source: str) -> str:
    own = class_named(name, source)
    takes_value = not own or re.search(rf"\b{name}\s*\(\s*(final\s+)?\w+\s+\w+\s*\)", own.body)
    make = f"new {name}(0)" if takes_value else f"new {name}()"
    if own and own.owners and "static" not in own.head.split():
        make = f"new {own.owners[0]}().{make}"
    links = nodes.FIELDS[name][1:]
    return call.fill(
        _HERE / "nodes.java.in",
        is_method=True,
        NODE=name,
        MAKE=make,
        LINKS=", ".join(f"node.{link}" for link in links),
        ATTACH="\n            ".join(
            f"node.{link} = children.hasNext() ? children.next() : null;" for link in links
        ),
    )


def _qualified(code: str, source: str) -> str:
    """With the whole name of each node class that the program keeps inside another."""
    for name in nodes.FIELDS:
        if (own := class_named(name, source)) and own.owners:
            bare = rf'(?<!\.new )(?<![.\w]){name}\b(?![^"\n]*"\);)'  # nor in a complaint
            code = re.sub(bare, ".".join((*own.owners, name)), code)
    return code
