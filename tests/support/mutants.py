"""Every small change to what an artefact says about its card."""

import math
import re

_TOKEN = re.compile(
    r"""(?P<comment>(?:--|//|\#)\ .*|<!--.*|<Annotation>.*)
      | (?P<text>'(?:[^']|'')*'|"(?:[^"\\]|\\.)*")
      | (?P<number>(?<![\w.])\d+(?:\.\d+)?(?:e[+-]?\d+)?)
      | (?P<operator><=|>=|<>|==|&&|\|\||\ [<>=+*/]\ |-(?=\d)|[\[(](?=-?\d|-inf)|(?<=\d)[\])]
          |\b(?:below|atMost|true|false|True|False|NULL|LEAST|GREATEST|MIN|MAX|min|max|AND|OR|and|or)\b)""",
    re.VERBOSE,
)
_PAIRS = [
    *(
        ("<=", " < "),
        (">=", " > "),
        ("<>", " = "),
        ("==", "!="),
        (" + ", " - "),
        ("-", ""),
        ("[", "("),
        ("]", ")"),
    ),
    *(("below", "atMost"), ("true", "false"), ("True", "False"), ("NULL", "0"), ("LEAST", "GREATEST")),
    *(("MIN", "MAX"), ("min", "max"), ("AND", "OR"), ("and", "or"), ("&&", "||"), (" * ", " / ")),
    *(('"lessThan"', '"lessOrEqual"'), ('"closedOpen"', '"openOpen"'), ('"equal"', '"notEqual"')),
]
_OPPOSITES = dict(_PAIRS) | {after: before for before, after in _PAIRS}


def mutants(text, boilerplate=""):
    """Each (line, text) with one edge, operator, value or figure changed, outside the lines of `boilerplate`."""
    lines, shared = text.split("\n"), set(boilerplate.split("\n"))
    for at, line in enumerate(lines):
        for token in () if line in shared else _TOKEN.finditer(line):
            for replacement in _replacements(token.lastgroup, token[0]):
                changed = line[: token.start()] + replacement + line[token.end() :]
                yield changed.strip(), "\n".join([*lines[:at], changed, *lines[at + 1 :]])


def _replacements(kind, token):
    if kind == "text" and re.fullmatch(r'"-?\d+(?:\.\d+)?"', token):  # a number in an XML attribute
        return [f'"{changed}"' for changed in _replacements("number", token[1:-1])]
    if kind == "number":
        number = float(token)
        if number.is_integer():
            return [str(int(number) + 1), str(int(number) - 1)]
        return [f"{math.nextafter(number, side)!r}e0" for side in (math.inf, -math.inf)]
    if kind == "text" and token not in _OPPOSITES:
        return [f"{token[:-1]}x{token[-1]}"]
    return [] if kind == "comment" else [_OPPOSITES[token]]
