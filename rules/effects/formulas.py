"""Reads a formula such as `1 + teeth(7)` or `enemies.within(2).has(stop)`.

A formula is terms joined by `+ - * /`, comparisons, `and`, `or` and `not`. `a.b(c)` is `b(a, c)`. Names
hold hyphens, so a minus needs spaces round it. It is read by the parser here and never run as Python.
"""

import operator
import re
from collections.abc import Callable
from itertools import filterfalse
from typing import Any, NamedTuple, Protocol
from weakref import WeakValueDictionary

from rules.effects.scope import Formula, Membership, Scope, Sieve, Things, membership_of, sieve_of
from rules.effects.syntax import COMPARISONS, Tree
from rules.effects.terms import TERMS, Term
from rules.effects.terms.registry import recall
from rules.effects.wording.voice import Voice

_TOKEN = re.compile(r"\s*(\d+|[a-z][a-z0-9]*(?:[-+/][a-z0-9]+)*|[<>!]=|\S)")
_VALUES = ("number", "test", "group")
_LONGEST = 200

_COMPARISONS = dict(
    zip(COMPARISONS, (operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge), strict=True)
)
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
    tree: Tree
    includes: Membership | None = None
    """For a group, a test of one thing that leaves the others untested."""
    sifts: Sieve | None = None
    """For a test of `it` that is made of filters, those filters run over many things at once."""

    @property
    def type(self) -> str:
        return self.tree.type

    @property
    def membership(self) -> Membership:
        return self.includes or membership_of(_typed(self, "group"))

    @property
    def sieve(self) -> Sieve:
        return self.sifts or sieve_of(self.work)


def _operation(work: Callable[[Scope], Any], op: str, gives: str, *operands: _Node) -> _Node:
    return _Node(work, Tree(op, gives, tuple(operand.tree for operand in operands)))


_SELF = _Node(lambda scope: (scope.me,), Tree("self", "group"))
_IN_USE = WeakValueDictionary[tuple[Tree, frozenset[str], str], Formula[Any]]()
"""Three in four formulas repeat another, and their closures would be most of what the garbage collector walks."""


def parse(source: str, wanted: str, names: Names, reads: str | None = None) -> Formula[Any]:
    parser, is_test = _Parser(source, names), wanted == "test"
    node = parser.either()
    if parser.ahead:
        raise FormulaError(f"'{parser.ahead}' does not belong there; is an operator or a bracket missing?")
    # A group that stands as a test has a clause for its own words, not a noun.
    tree = node.tree if reads is None else node.tree._replace(reads=reads, type="test" if is_test else node.type)
    mentions = frozenset(parser.tokens)
    formula = Formula(_typed(node, wanted), tree, mentions, is_test)
    formula.includes, formula.sifts = node.includes or formula.includes, node.sieve
    return _IN_USE.setdefault((tree, mentions, wanted), formula)


def _typed(node: _Node, wanted: str) -> Callable[[Scope], Any]:
    """The node's work, held to a type. A label's type is known only as it runs."""
    work = node.work
    if node.type == "any" and wanted in ("number", "group"):
        kind, nothing = (int, 0) if wanted == "number" else (tuple, ())
        return lambda scope: value if isinstance(value := work(scope), kind) else nothing
    if wanted not in ("test", "any", node.type):
        raise FormulaError(f"'{Voice().any(node.tree)}' is a {node.type}, where a {wanted} is needed")
    return work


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
            return _negated(self.negation())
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
            fixed = inner.tree.fixed
            return _Node(lambda scope: -work(scope), Tree("neg", "number", (inner.tree,), fixed=fixed and -fixed))
        node = self.atom()
        while self.take("."):
            node = self.call(self.take(), node)
        return node

    def atom(self) -> _Node:
        token = self.take()
        if token == "(":
            node = self.either()
            self.close()
            return node
        if token.isdecimal():
            value = int(token[:9])
            return _Node(lambda _: value, Tree("literal", "number", fixed=value))
        if self.ahead == "." and f"{token}.{self.peek(1)}" in TERMS:
            token += self.take() + self.take()
        if token in self.names.labels and token not in TERMS:
            return _Node(
                lambda scope: recall(scope, token, 0),
                Tree("label", "any", text=f"the {token.replace('-', ' ')}", key=token),
            )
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
        return _Node(lambda _: key, Tree("word", kind, text=name, key=key))


def _called(term: Term, given: list[_Node]) -> _Node:
    nodes = given + [_SELF] * (len(term.takes) - len(given))
    kinds = [kind.removeprefix("each ").removesuffix("?") for kind in term.takes]
    works = [_typed(node, kind) for node, kind in zip(nodes, kinds, strict=True)]
    works = [
        _deferred(work) if kind.startswith("each ") else work for work, kind in zip(works, term.takes, strict=True)
    ]
    gives, parts = "group" if term.gives in ("one", "filter") else term.gives, tuple(node.tree for node in given)
    tree = Tree(term.name, gives, parts, term.phrase, takes=tuple(kinds), gives=term.gives)
    return _Node(_applied(term.work, works), tree, _membership(term, nodes, works), _sieve(term, nodes, works))


def _membership(term: Term, nodes: list[_Node], works: list[Callable[[Scope], Any]]) -> Membership | None:
    if includes := term.includes:
        return lambda scope, thing: includes(scope, thing, *[work(scope) for work in works])
    if term.gives != "filter":
        return None
    among, keep, rest = nodes[0].membership, term.work, works[1:]
    return lambda scope, thing: among(scope, thing) and bool(keep(scope, (thing,), *[work(scope) for work in rest]))


def _sieve(term: Term, nodes: list[_Node], works: list[Callable[[Scope], Any]]) -> Sieve | None:
    if term.name == "it":
        return lambda _, things: things
    if term.gives != "filter" or not (among := nodes[0].sifts):
        return None
    if any(tree.op == "it" for node in nodes[1:] for tree in node.tree.walk()):
        return None
    keep, rest = term.work, works[1:]
    return lambda scope, things: keep(scope, among(scope, things), *[work(scope) for work in rest])


def _deferred(work: Callable[[Scope], Any]) -> Callable[[Scope], Any]:
    return lambda _: work


def _applied(work: Callable[..., Any], arguments: list[Callable[[Scope], Any]]) -> Callable[[Scope], Any]:
    if not arguments:
        return work
    if len(arguments) == 1:
        (only,) = arguments
        return lambda scope: work(scope, only(scope))
    if len(arguments) == 2:
        first, second = arguments
        return lambda scope: work(scope, first(scope), second(scope))
    return lambda scope: work(scope, *[argument(scope) for argument in arguments])


def _negated(inner: _Node) -> _Node:
    work, passing = inner.work, inner.sieve
    node = _operation(lambda scope: not work(scope), "not", "test", inner)
    return node._replace(sifts=lambda scope, things: _without(things, passing(scope, things)))


def _joined(left: _Node, joint: str, right: _Node) -> _Node:
    one, other = left.work, right.work
    if joint == "and":
        node = _operation(lambda scope: one(scope) and other(scope), joint, "test", left, right)
        first, second = left.sieve, right.sieve
        return node._replace(sifts=lambda scope, things: second(scope, first(scope, things)))
    return _operation(lambda scope: one(scope) or other(scope), joint, "test", left, right)


def _compared(left: _Node, sign: str, right: _Node) -> _Node:
    compare = _COMPARISONS[sign]
    kind = "group" if "group" in (left.type, right.type) and sign in ("=", "!=") else "number"
    if left.type == right.type == "any" and sign in ("=", "!="):
        kind = "any"
    one, other = _typed(left, kind), _typed(right, kind)
    return _operation(lambda scope: compare(one(scope), other(scope)), sign, "test", left, right)


def _combined(left: _Node, sign: str, right: _Node) -> _Node:
    types = (left.type, right.type)
    if sign in "*/" or ("number" in types and "group" not in types):
        return _operation(_arithmetic(left, sign, right), sign, "number", left, right)
    if types != ("any", "any"):
        if sign == "-" and right.tree.op == "self":
            right = _Node(_every_body, right.tree)
        node = _operation(_regrouped(left, sign, right), sign, "group", left, right)
        one, other = left.membership, right.membership
        if sign == "+":
            return node._replace(includes=lambda scope, thing: one(scope, thing) or other(scope, thing))
        return node._replace(includes=lambda scope, thing: one(scope, thing) and not other(scope, thing))
    as_groups, as_numbers = _regrouped(left, sign, right), _arithmetic(left, sign, right)

    def by_type(scope: Scope) -> Any:
        holds_groups = isinstance(left.work(scope), tuple) or isinstance(right.work(scope), tuple)
        return as_groups(scope) if holds_groups else as_numbers(scope)

    return _operation(by_type, sign, "any", left, right)


def _every_body(scope: Scope) -> Things:
    return (scope.me, *map(scope.battle.__getitem__, scope.me.other_bodies))


def _arithmetic(left: _Node, sign: str, right: _Node) -> Callable[[Scope], int]:
    one, other, work = _typed(left, "number"), _typed(right, "number"), _ARITHMETIC[sign]
    return lambda scope: work(one(scope), other(scope))


def _regrouped(left: _Node, sign: str, right: _Node) -> Callable[[Scope], Things]:
    some, others = _typed(left, "group"), _typed(right, "group")
    if sign == "+":
        return lambda scope: tuple(dict.fromkeys(some(scope) + others(scope)))
    return lambda scope: _without(some(scope), others(scope))


def _without(things: Things, dropped: Things) -> Things:
    return tuple(filterfalse(set(dropped).__contains__, things))
