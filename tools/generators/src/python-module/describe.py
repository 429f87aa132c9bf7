"""Prints the public names of `moim` and `moim.testing` as JSON. Its argument is their parent folder."""

import ast
import importlib
import inspect
import itertools
import json
import re
import sys
import textwrap
import typing
from collections.abc import Callable, Iterator
from typing import Any

type Description = dict[str, Any]

MODULES = ["moim", "moim.testing"]
#: These make an object usable with `with`, `for`, `await`, `[]` or as a function.
PROTOCOL = re.compile(r"__(a?enter|a?exit|a?iter|a?next|await|call|getitem|len|contains|bool|fspath)__")


def is_public(name: str) -> bool:
    return not name.startswith("_") or PROTOCOL.fullmatch(name) is not None


def is_own(value: object) -> bool:
    return inspect.isclass(value) and value.__module__.startswith("moim")


def alternatives_of(node: ast.expr) -> list[str]:
    """Unions are multiplied out, so `list[int | str]` gives `list[int]` and `list[str]`."""
    match node:
        case ast.BinOp(left=left, right=right):
            return alternatives_of(left) + alternatives_of(right)
        case ast.Subscript(value=ast.Name(id="Optional"), slice=inner):
            return [*alternatives_of(inner), "None"]
        case ast.Subscript(value=ast.Name(id="Union" | "Literal"), slice=ast.Tuple(elts=members)):
            return [each for member in members for each in alternatives_of(member)]
        case ast.Subscript(value=ast.Name(id="Literal"), slice=inner):
            return alternatives_of(inner)
        case ast.Subscript(value=generic, slice=inner):
            return [f"{ast.unparse(generic)}[{each}]" for each in alternatives_of(inner)]
        case ast.Tuple(elts=members):
            return [", ".join(each) for each in itertools.product(*map(alternatives_of, members))]
    return [ast.unparse(node)]


def members_of(annotation: object) -> list[str]:
    """The alternatives of a type, without the modules that they live in."""
    if annotation is inspect.Parameter.empty:
        return ["Any"]
    text = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    return sorted(alternatives_of(ast.parse(re.sub(r"\b(\w+\.)+(?=\w)", "", text), mode="eval").body))


def parameters_of(function: Callable[..., object]) -> list[Description]:
    return [
        {
            "name": each.name,
            "kind": each.kind.name,
            "types": members_of(each.annotation),
            **(
                {}
                if each.default is each.empty
                else {"default": re.sub(r" at 0x\w+", "", repr(each.default))}
            ),
        }
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]


def describe_function(function: Callable[..., object]) -> Description:
    return {
        "kind": "async function" if inspect.iscoroutinefunction(function) else "function",
        "parameters": parameters_of(function),
        "types": members_of(inspect.signature(function).return_annotation),
    }


def attributes_of(owner: type) -> dict[str, object]:
    """Those that its methods assign to `self`, and those that its body annotates."""
    nodes = ast.walk(ast.parse(textwrap.dedent(inspect.getsource(owner))))
    assigned = {
        node.attr: inspect.Parameter.empty
        for node in nodes
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
    }
    return {**assigned, **inspect.get_annotations(owner)}


def describe_class(name: str, owner: type, is_exported: bool) -> Iterator[tuple[str, Description]]:
    is_made = is_exported and inspect.isfunction(inspect.getattr_static(owner, "__init__"))
    bases = [base.__name__ for base in owner.__mro__[1:] if is_public(base.__name__)]
    yield name, {"kind": "class", "bases": bases, "parameters": parameters_of(owner) if is_made else []}
    for base in filter(is_own, reversed(owner.__mro__)):
        for field, annotation in attributes_of(base).items():
            if is_public(field):
                yield f"{name}.{field}", {"kind": "attribute", "types": members_of(annotation)}
        for field, member in vars(base).items():
            if is_public(field) and isinstance(member, property) and member.fget:
                yield (
                    f"{name}.{field}",
                    {"kind": "attribute", "types": describe_function(member.fget)["types"]},
                )
            elif is_public(field) and inspect.isroutine(member):
                yield f"{name}.{field}", describe_function(getattr(base, field))


def describe_module(module_name: str) -> Iterator[tuple[str, Description]]:
    module = importlib.import_module(module_name)
    for short_name in module.__all__:
        name, value = f"{module_name}.{short_name}", getattr(module, short_name)
        if inspect.isclass(value):
            yield from describe_class(name, value, is_exported=True)
        elif inspect.isfunction(value):
            yield name, describe_function(value)
            # Callers use the object that a function returns, even if they cannot import its class.
            returned = typing.get_type_hints(value).get("return")
            if returned and is_own(returned) and returned.__name__ not in module.__all__:
                yield from describe_class(f"{name}()", returned, is_exported=False)
        else:
            yield name, {"kind": "attribute", "types": members_of(type(value))}


if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    print(json.dumps(dict(each for module in MODULES for each in describe_module(module)), sort_keys=True))
