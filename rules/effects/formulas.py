"""Reads a formula such as `1 + teeth(7)` or `enemies.within(2).has(stop)`, and words it for a card.

A formula is terms joined by `+ - * /`, comparisons, `and`, `or` and `not`. `a.b(c)` is `b(a, c)`. Names
hold hyphens, so a minus needs spaces round it. It is read by the parser here and never run as Python.
"""

import operator
import re
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from rules.effects.scope import Formula, Scope
from rules.effects.terms import TERMS, Term
from rules.effects.terms.registry import recall

_TOKEN = re.compile(r"\s*(\d+|[a-z][a-z0-9]*(?:[-+/][a-z0-9]+)*|[<>!]=|\S)")
_VALUES = ("number", "test", "group")
_LONGEST = 200

_COMPARISONS = {
    "=": (operator.eq, "is {}"),
    "!=": (operator.ne, "is not {}"),
    "<": (operator.lt, "is less than {}"),
    "<=": (operator.le, "is {} or less"),
    ">": (operator.gt, "is more than {}"),
    ">=": (operator.ge, "is {} or more"),
}
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda whole, parts: -(-whole // parts) if parts else 0,
}


class FormulaError(ValueError):
    def __init__(self, problem: str, word: str = "", known: tuple[str, ...] = ()) -> None:
        super().__init__(problem)
        self.word, self.known = word, known


class Names(Protocol):
    """What the words in a formula can refer to, where it is written."""

    @property
    def labels(self) -> set[str]: ...

    def look_up(self, kind: str, word: str) -> tuple[str, str]:
        """A word's full key and its name on a card. Raises FormulaError if it names nothing."""
        ...


class _Node(NamedTuple):
    work: Callable[[Scope], Any]
    type: str
    """One of `_VALUES`, or `any` for a label."""
    text: str
    single: bool = False
    claim: str = ""
    """A group's words when it is used as a test."""
    fixed: int | None = None

    @property
    def as_test(self) -> str:
        if self.type == "number":
            return f"{self.text} is not 0"
        return self.claim or (
            self.text if self.type == "test" else f"there {'is' if self.single else 'are'} {self.text}"
        )

    def words(self, wanted: str) -> str:
        return self.as_test if wanted == "test" else self.text


_SELF = _Node(lambda scope: (scope.me,), "group", "this fighter", single=True)


def parse(source: str, wanted: str, names: Names) -> Formula[Any]:
    parser = _Parser(source, names)
    node = parser.either()
    if parser.ahead:
        raise FormulaError(f"'{parser.ahead}' does not belong there; is an operator or a bracket missing?")
    return Formula(_typed(node, wanted), node.words(wanted), frozenset(parser.tokens), node.fixed)


def _typed(node: _Node, wanted: str) -> Callable[[Scope], Any]:
    """The node's work, held to a type. A label's type is known only as it runs."""
    work = node.work
    if node.type == "any" and wanted in ("number", "group"):
        kind, nothing = (int, 0) if wanted == "number" else (tuple, ())
        return lambda scope: value if isinstance(value := work(scope), kind) else nothing
    if wanted not in ("test", "any", node.type):
        raise FormulaError(f"'{node.text}' is a {node.type}, where a {wanted} is needed")
    return work


def _negated(claim: str) -> str:
    if " and " not in claim and " or " not in claim:
        for said, denied in (
            ("there are ", "there are no "),
            (" is ", " is not "),
            (" has ", " does not have "),
        ):
            if said in claim:
                return claim.replace(said, denied, 1)
    return f"it is not so that {claim}"


class _Parser:
    def __init__(self, source: str, names: Names) -> None:
        self.tokens, self.names, self.index = _TOKEN.findall(source.lower()), names, 0
        if len(self.tokens) > _LONGEST or source.count("(") > _LONGEST // 5:
            raise FormulaError("this formula is too long; name its parts with `let`")

    @property
    def ahead(self) -> str:
        return self.peek(0)

    def peek(self, offset: int) -> str:
        return self.tokens[self.index + offset] if self.index + offset < len(self.tokens) else ""

    def take(self, *expected: str) -> str:
        """The next token, if it is one of those expected; with none given, whatever it is."""
        token = self.ahead
        if expected and token not in expected:
            return ""
        self.index += 1
        return token

    def close(self) -> None:
        if not self.take(")"):
            raise FormulaError("a bracket is not closed, or a term has too many arguments")

    def either(self) -> _Node:
        node = self.both()
        while self.take("or"):
            node = _joined(node, "or", self.both())
        return node

    def both(self) -> _Node:
        node = self.negation()
        while self.take("and"):
            node = _joined(node, "and", self.negation())
        return node

    def negation(self) -> _Node:
        if self.take("not"):
            inner = self.negation()
            work = inner.work
            return _Node(lambda scope: not work(scope), "test", _negated(inner.as_test))
        left = self.sum()
        sign = self.take(*_COMPARISONS)
        return _compared(left, sign, self.sum()) if sign else left

    def sum(self) -> _Node:
        node = self.product()
        while sign := self.take("+", "-"):
            node = _combined(node, sign, self.product())
        return node

    def product(self) -> _Node:
        node = self.chain()
        while sign := self.take("*", "/"):
            node = _combined(node, sign, self.chain())
        return node

    def chain(self) -> _Node:
        if self.take("+"):
            return self.chain()
        if self.take("-"):
            inner = self.chain()
            work = _typed(inner, "number")
            return _Node(lambda scope: -work(scope), "number", f"-{inner.text}", fixed=inner.fixed and -inner.fixed)
        node = self.atom()
        while self.take("."):
            node = self.call(self.take(), node)
        return node

    def atom(self) -> _Node:
        token = self.take()
        if token == "(":
            node = self.either()
            self.close()
            return node._replace(text=f"({node.text})") if node.type == "number" else node
        if token.isdecimal():
            value = int(token[:9])
            return _Node(lambda _: value, "number", token, fixed=value)
        if self.ahead == "." and f"{token}.{self.peek(1)}" in TERMS:
            token += self.take() + self.take()
        if token in self.names.labels and token not in TERMS:
            return _Node(lambda scope: recall(scope, token, 0), "any", f"the {token.replace('-', ' ')}", single=True)
        return self.call(token, None)

    def call(self, name: str, receiver: _Node | None) -> _Node:
        if name not in TERMS:
            problem = f"'{name}' is not a term" if name else "the formula ends too soon"
            raise FormulaError(problem, name, (*TERMS, *self.names.labels))
        given = receiver is not None or self.ahead == "("
        term = max(TERMS[name], key=lambda term: bool(term.takes) == given)
        arguments = [receiver] if receiver else []
        if self.take("("):
            while len(arguments) < len(term.takes) and self.ahead != ")":
                arguments.append(self.argument(term.takes[len(arguments)]))
                self.take(",")
            self.close()
        if not sum(not kind.endswith("?") for kind in term.takes) <= len(arguments) <= len(term.takes):
            raise FormulaError(f"'{name}' takes {', '.join(term.takes) or 'no arguments'}")
        return _called(term, arguments)

    def argument(self, kind: str) -> _Node:
        if kind.removeprefix("each ").removesuffix("?") in _VALUES:
            return self.either()
        key, name = self.names.look_up(kind, self.take())
        return _Node(lambda _: key, kind, name)


def _called(term: Term, given: list[_Node]) -> _Node:
    nodes = given + [_SELF] * (len(term.takes) - len(given))
    kinds = [kind.removeprefix("each ").removesuffix("?") for kind in term.takes]
    works = [_typed(node, kind) for node, kind in zip(nodes, kinds, strict=True)]
    works = [
        _deferred(work) if kind.startswith("each ") else work for work, kind in zip(works, term.takes, strict=True)
    ]
    phrase = re.sub(r"\[(.*)\]", r"\1" if len(given) == len(nodes) else "", term.phrase)
    text = phrase.format(*(node.words(kind) for node, kind in zip(nodes, kinds, strict=True)))
    work = _applied(term.work, works)
    if term.gives != "filter":
        return _Node(work, "group" if term.gives == "one" else term.gives, text, single=term.gives == "one")
    whole = nodes[0]
    if term.name == "where":
        claim = text.replace("it ", f"{whole.text} ", 1) if whole.single and not whole.claim else ""
        return _Node(work, "group", f"{whole.text} where {text}", whole.single, claim)
    if whole.single:
        claim = f"{whole.claim} and {text}" if whole.claim else f"{whole.text} {text}"
        return _Node(work, "group", f"{whole.text} (if it {text})", True, claim)
    return _Node(work, "group", f"{whole.text} {re.sub('^has ', 'with ', text.removeprefix('is '))}")


def _deferred(work: Callable[[Scope], Any]) -> Callable[[Scope], Any]:
    return lambda _: work


def _applied(work: Callable[..., Any], arguments: list[Callable[[Scope], Any]]) -> Callable[[Scope], Any]:
    if not arguments:
        return work
    return lambda scope: work(scope, *[argument(scope) for argument in arguments])


def _joined(left: _Node, joint: str, right: _Node) -> _Node:
    one, other = left.work, right.work
    text = f"{left.as_test} {joint} {right.as_test}"
    if joint == "and":
        return _Node(lambda scope: one(scope) and other(scope), "test", text)
    return _Node(lambda scope: one(scope) or other(scope), "test", text)


def _compared(left: _Node, sign: str, right: _Node) -> _Node:
    compare, phrase = _COMPARISONS[sign]
    kind = "group" if "group" in (left.type, right.type) and sign in ("=", "!=") else "number"
    if left.type == right.type == "any" and sign in ("=", "!="):
        kind = "any"
    one, other = _typed(left, kind), _typed(right, kind)
    return _Node(lambda scope: compare(one(scope), other(scope)), "test", f"{left.text} {phrase.format(right.text)}")


def _combined(left: _Node, sign: str, right: _Node) -> _Node:
    if left.type == right.type == "any" and sign in "+-":
        as_groups, as_numbers = (
            _combined(left._replace(type="any"), sign, _Node(_typed(right, kind), kind, right.text))
            for kind in ("group", "number")
        )

        def by_type(scope: Scope) -> Any:
            holds_groups = isinstance(left.work(scope), tuple) or isinstance(right.work(scope), tuple)
            return (as_groups if holds_groups else as_numbers).work(scope)

        return _Node(by_type, "any", as_groups.text)
    if "group" in (left.type, right.type) and sign in "+-":
        some, others = _typed(left, "group"), _typed(right, "group")
        if sign == "+":
            text = f"{left.text} and {right.text}"
            return _Node(lambda scope: tuple(dict.fromkeys(some(scope) + others(scope))), "group", text)

        def without(scope: Scope) -> Any:
            dropped = set(others(scope))
            return tuple(thing for thing in some(scope) if thing not in dropped)

        return _Node(without, "group", f"{left.text} other than {right.text}")
    one, other, work = _typed(left, "number"), _typed(right, "number"), _ARITHMETIC[sign]
    text = f"{left.text} {sign.replace('*', 'x')} {right.text}"
    return _Node(lambda scope: work(one(scope), other(scope)), "number", text)
