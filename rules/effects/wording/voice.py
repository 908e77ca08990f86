"""Words a formula: as a noun, as an amount, or as a claim that holds or does not."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from rules.effects.syntax import COMPARISONS, Tree
from rules.effects.wording import phrasebook
from rules.effects.wording.grammar import (
    YOU,
    attributive,
    clause,
    denied,
    factored,
    filled,
    indefinite,
    merged,
    possessive,
)
from rules.effects.words import SORT_WORDS, counted, listed, plural

Manner = Literal["every", "some", "plural"]
"""How a group is meant: `each enemy`, `an enemy` or `enemies`."""

_RELATIVE = ("where ", "whose ")
_AS_HITS = [("dice", 6), ("dice", 10)]
"""The sum that counts plain dice as Hits are counted."""


class Noun(NamedTuple):
    head: str
    proper: bool = False
    """Whether it is one known thing, such as `the target`, and takes no article."""
    facts: tuple[str, ...] = ()
    """Predicates that narrow it."""
    lone: bool = False
    """Whether it is surely not several."""
    owner: str = ""

    def words(self, many: bool = False) -> str:
        if self.lone and self.facts:
            return f"{self.head} (if {clause('it', *self.facts)})"
        before = [fact for fact in self.facts if phrasebook.is_adjective(fact) and not self.proper]
        after = [fact if fact.startswith(_RELATIVE) else attributive(fact) for fact in self.facts if fact not in before]
        head = plural(self.head) if many and not self.proper else self.head
        text = " ".join([*map(attributive, before), head, *after])
        return text.replace(" that is ", " that are ").replace(" that has ", " that have ") if many else text

    def meant(self, manner: Manner) -> str:
        if self.owner:
            share = {"every": "each of ", "some": "one of ", "plural": ""}[manner]
            return f"{share}{possessive(self.owner)} {self.words(many=True)}"
        if self.proper or manner == "plural":
            return self.words(many=True)
        return f"each {self.words()}" if manner == "every" else indefinite(self.words())

    def that(self, *facts: str) -> Noun:
        return self._replace(facts=tuple(dict.fromkeys((*self.facts, *facts))))


class Claim(NamedTuple):
    subject: str
    predicate: str = ""
    """Empty where the subject is already a whole clause."""

    def __str__(self) -> str:
        return clause(self.subject, self.predicate) if self.predicate else self.subject


@dataclass(frozen=True)
class Voice:
    """Who is speaking to whom: what `self`, `target` and the like are called just here."""

    names: Mapping[str, str] = field(default_factory=dict)
    name_of: Callable[[Tree], str] = lambda word: word.text
    """Names a condition or an action."""
    meaning_of: Callable[[Tree], str] = lambda word: ""
    """What having a condition means, where that is said in place of its name."""

    def calling(self, /, **names: str) -> Voice:
        return replace(self, names={**self.names, **names})

    @property
    def me(self) -> str:
        return self.names.get("self", YOU)

    def any(self, tree: Tree, manner: Manner = "plural") -> str:
        if tree.op == "word":
            return self.name_of(tree)
        if tree.type == "test":
            return self.test(tree)
        return self.number(tree) if tree.type == "number" else self.group(tree, manner)

    def _phrase(self, template: str, tree: Tree, manner: Manner = "plural", **named: str) -> str:
        """A term's words. What is in [brackets] goes with an argument that was left out."""
        parts = [
            self.test(part) if kind == "test" else self.any(part, manner)
            for part, kind in zip(tree.parts, tree.takes, strict=False)
        ]
        whole = len(parts) == len(tree.takes) and parts[-1:] != [YOU]
        text = filled(re.sub(r"\[(.*)\]", r"\1" if whole else "", template), *parts, self.me, self=self.me, **named)
        return re.sub(r"(burst \d+) of you$", r"\1", text).replace("in range the attack's", "within the attack's")

    def nouns(self, tree: Tree) -> list[Noun]:
        if tree.reads:
            return [Noun(tree.reads, proper=tree.reads.startswith("the "))]
        if tree.op == "+":
            return [noun for part in tree.parts for noun in self.nouns(part)]
        if tree.op == "-":
            others = self.group(tree.parts[1], "plural")
            nouns = self.nouns(tree.parts[0])
            return [
                noun.that("is other" if others == self.me and not noun.proper else f"is other than {others}")
                for noun in nouns
            ]
        if tree.gives == "filter":
            return [self._narrowed(noun, tree) for noun in self._narrowable(tree.parts[0])]
        if tree.op in self.names and not tree.parts:
            return [Noun(self.names[tree.op], proper=True, lone=tree.gives == "one")]
        if tree.op in phrasebook.RANKS and len(among := self._narrowable(tree.parts[0])) == 1 and not among[0].proper:
            to = f" {phrasebook.RANKS[tree.op]} {self.group(tree.parts[1])}" if tree.parts[1:] else ""
            whose = possessive(among[0].owner) if among[0].owner else "the"
            return [Noun(f"{whose} {tree.op} {among[0].words()}{to}", proper=True, lone=True)]
        if tree.op == "summons":
            return [Noun("summon", owner=self._phrase("{0}", tree, "some"))]
        if tree.op in phrasebook.NOUNS:
            head, fact = phrasebook.NOUNS[tree.op]
            fact = self._phrase(fact, tree, "some")
            return [Noun(head, facts=(fact,) if fact.removeprefix("is").strip() else ())]
        return [Noun(self._phrase(tree.text, tree), proper=True, lone=tree.gives == "one")]

    def _narrowable(self, tree: Tree) -> list[Noun]:
        if tree.op == "targets" and self.names.get("targets") == "the target":
            return [Noun("the target", proper=True, lone=True)]
        return [Noun("target")] if tree.op in ("targets", "attack.targets") else self.nouns(tree)

    def _narrowed(self, noun: Noun, tree: Tree) -> Noun:
        if tree.op == "where":
            return self.such_that(noun, tree.parts[1])
        if tree.op == "is" and not noun.proper:
            name = tree.parts[1].text
            return noun._replace(head=name if noun.head in phrasebook.VAGUE else f"{name} {noun.head}")
        if tree.op == "among" and noun.head in (*phrasebook.VAGUE, "target"):
            kind, *others = self.nouns(tree.parts[1])
            if not (others or kind.proper):
                return kind.that(*noun.facts)
        return noun.that(self._fact(tree))

    def _fact(self, tree: Tree) -> str:
        """What a filter asks of each."""
        if tree.op == "among" and not (nouns := self.nouns(tree.parts[1]))[0].proper:
            return "is " + listed([noun.meant("some") for noun in nouns], "or")
        if tree.op in ("has", "has-from") and (meaning := self.meaning_of(tree.parts[1])):
            return meaning
        if tree.op == "has" and tree.parts[1].key in SORT_WORDS:
            return f"has {indefinite(tree.parts[1].text)}"
        if tree.op == "is":
            return f"is {indefinite(tree.parts[1].text)}"
        return self._phrase(tree.text, tree, "some")

    def such_that(self, noun: Noun, test: Tree) -> Noun:
        for part in test.flattened("and"):
            if part.op in ("is", "among") and part.parts[0].op == "it" and not noun.proper:
                noun = self._narrowed(noun, part)
                continue
            for claim in self.calling(it="it").claims(part):
                own = claim.subject == "it" and claim.predicate
                noun = noun.that(claim.predicate if own else f"where {claim}".replace("where its ", "whose ", 1))
        return noun

    def group(self, tree: Tree, manner: Manner = "every") -> str:
        return self.joined(self.nouns(tree), lambda noun: noun.meant(manner), "or" if manner == "some" else "and")

    @staticmethod
    def joined(nouns: list[Noun], say: Callable[[Noun], str], joint: str = "or") -> str:
        if (
            len(nouns) > 1
            and len({(noun.facts, noun.owner) for noun in nouns}) == 1
            and not any(noun.proper for noun in nouns)
        ):
            # The shared words are said once round a stand-in, and the heads are then put in its place.
            before, _, after = say(nouns[0]._replace(head="\0")).partition("\0")
            heads = listed([plural(noun.head) if after.startswith("s") else noun.head for noun in nouns], joint)
            return (indefinite(heads) if before == "a " else before + heads) + after.removeprefix("s")
        return factored(list(map(say, nouns)), joint)

    def some_of(self, count: str, tree: Tree) -> str:
        """`1 adjacent enemy`, `up to 2 of the targets`."""

        def say(noun: Noun) -> str:
            return f"of {noun.meant('plural')}" if noun.proper or noun.owner else noun.words(many=count != "1")

        if tree.op == "targets":
            return f"{count} of the targets"
        if len(nouns := self.nouns(tree)) == 1 and nouns[0].lone:
            return nouns[0].words()
        return f"{count} {self.joined(nouns, say)}"

    def unit(self, tree: Tree) -> str | None:
        """What a number counts, where it can be said as "per" something."""
        if tree.op == "count":
            nouns = self._narrowable(tree.parts[0])
            if any(noun.proper for noun in nouns):
                return None
            return self.joined(
                nouns, lambda noun: f"{noun.words()} of {possessive(noun.owner)} own" if noun.owner else noun.words()
            )
        if tree.op == "+" and [(part.op, *(each.fixed for each in part.parts)) for part in tree.parts] == _AS_HITS:
            return "6+ rolled (a 10 counts twice)"
        if tree.op == "moved":
            return f"square {self.names.get('how-moved', 'moved')}"
        unit = phrasebook.UNITS.get((tree.op, len(tree.parts)))
        return unit and self._phrase(unit, tree)

    def _rate(self, tree: Tree) -> tuple[int, str] | None:
        """So many per something."""
        if tree.op == "neg":
            return (rate := self._rate(tree.parts[0])) and (-rate[0], rate[1])
        for times, other in (tree.parts, tree.parts[::-1]) if tree.op == "*" else ():
            if times.fixed is not None and (unit := self.unit(other)):
                return times.fixed, unit
        if tree.op == "/" and tree.parts[1].fixed and (unit := self.unit(tree.parts[0])):
            return 1, f"{tree.parts[1].fixed} of {self.number(tree.parts[0])}"
        return (1, unit) if (unit := self.unit(tree)) else None

    def amount(self, tree: Tree, say: Callable[[int], str], noun: str) -> str:
        """`say` words a plain number of the thing, and `noun` names it where there is no plain number."""
        if tree.reads:
            return f"{noun} equal to {tree.reads}" if noun else tree.reads
        if tree.fixed is not None:
            return say(tree.fixed)
        core = tree.parts[0] if tree.op == "neg" else tree
        if core.op == "stacks" and not core.parts and "stacks" in self.names:
            return say(int(self.names["stacks"]) * (1 if core is tree else -1))
        if rate := self._rate(tree):
            return f"{say(rate[0])} per {rate[1]}"
        if tree.op in ("+", "-") and tree.parts[0].fixed is not None and (rate := self._rate(tree.parts[1])):
            return f"{say(tree.parts[0].fixed)} ({tree.op}{rate[0]} per {rate[1]})"
        if tree.op == "+" and all(rates := [self._rate(part) for part in tree.parts]):
            return listed([f"{say(rate[0])} per {rate[1]}" for rate in rates if rate])
        if tree.op == "+" and tree.parts[1].fixed is not None and (rate := self._rate(tree.parts[0])):
            return f"{say(tree.parts[1].fixed)} ({rate[0]:+} per {rate[1]})"
        if tree.op == "either":
            test, special, usual = tree.parts
            if usual.fixed == 0:
                return f"{self.amount(special, say, noun)} if {self.test(test)}"
            return f"{self.amount(usual, say, noun)} ({self.number(special)} if {self.test(test)})"
        if (
            tree.op == "*"
            and tree.parts[1].op == "either"
            and [part.fixed for part in tree.parts[1].parts[1:]] == [2, 1]
        ):
            return f"{self.amount(tree.parts[0], say, noun)} (doubled if {self.test(tree.parts[1].parts[0])})"
        if tree.op == "min" and tree.parts[0].fixed is not None:
            return f"{self.amount(tree.parts[1], say, noun)} (at most {tree.parts[0].fixed})"
        if tree.op in ("min", "max") and (limit := tree.parts[1].fixed) is not None:
            return f"{self.amount(tree.parts[0], say, noun)} (at {'most' if tree.op == 'min' else 'least'} {limit})"
        return f"{noun} equal to {self.number(tree)}" if noun else self.number(tree)

    def counted(self, tree: Tree, noun: str) -> str:
        return self.amount(tree, lambda count: counted(count, noun), plural(noun))

    def number(self, tree: Tree) -> str:
        if tree.reads or tree.fixed is not None:
            return tree.reads or str(tree.fixed)
        if tree.op in self.names and not tree.parts:
            return self.names[tree.op]
        if tree.op == "neg":
            return f"minus {self._operand(tree.parts[0])}"
        if tree.op not in ("+", "-", "*", "/"):
            return self._phrase(tree.text, tree)
        left, right = tree.parts
        if tree.op in "+-":
            return f"{self.number(left)} {tree.op} {self.number(right) if tree.op == '+' else self._operand(right)}"
        if tree.op == "*" and left.fixed is not None:
            left, right = right, left
        share = phrasebook.SHARES.get((tree.op, right.fixed or 0))
        sign = "x" if tree.op == "*" else "/"
        return f"{share} {self._operand(left)}" if share else f"{self._operand(left)} {sign} {self._operand(right)}"

    def _operand(self, tree: Tree) -> str:
        return f"({self.number(tree)})" if tree.op in ("+", "-", "either") else self.number(tree)

    def test(self, tree: Tree, holds: bool = True) -> str:
        return said_together(self.claims(tree, holds))

    def claims(self, tree: Tree, holds: bool = True) -> list[Claim]:
        """Claims that are all true when the test holds, or when it fails."""
        if tree.reads is not None and tree.type == "test":
            return _typed(tree.reads, holds)
        if tree.op == "not":
            return self.claims(tree.parts[0], not holds)
        if tree.op in ("and", "or"):
            if (tree.op == "and") == holds:
                return [claim for part in tree.parts for claim in self.claims(part, holds)]
            return [_any_of([self.claims(part, holds) for part in tree.flattened(tree.op)])]
        operands = (tree.op.replace("=", "among"), *(part.op for part in tree.parts))
        if operands in (("among", "self", "active"), ("among", "active", "self")):
            return [_claim("it", f"is {possessive(self.me)} Fulmination", holds)]
        if operands == ("among", "self", "struck"):
            return [_claim("it", f"collides with {self.me}", holds)]
        if tree.op == "moved" and (how := self.names.get("how-moved")):
            return [_claim(self.me, "has moved", holds) if how == "moved" else _claim("it", f"is {how}", holds)]
        if tree.op in COMPARISONS:
            return [self._comparison(tree, holds)]
        if template := phrasebook.CLAIMS.get((tree.op, len(tree.parts)), tree.text if tree.type == "test" else ""):
            subject, _, predicate = template.partition(" | ")
            return [_claim(self._phrase(subject, tree), self._phrase(predicate, tree), holds)]
        if tree.type == "group" or tree.op == "count":
            return self._existence(tree.parts[0] if tree.op == "count" else tree, holds)
        if tree.type == "any":
            name = self.any(tree).removeprefix("the ")
            return [Claim("there", f"is {indefinite(name) if holds else f'no {name}'}")]
        return [Claim(self.number(tree), "is more than 0" if holds else "is 0")]

    def _existence(self, tree: Tree, holds: bool) -> list[Claim]:
        ways = [self._exists(noun, holds) for noun in self._narrowable(tree)]
        return [_any_of(ways)] if holds and len(ways) > 1 else [claim for way in ways for claim in way]

    @staticmethod
    def _exists(noun: Noun, holds: bool) -> list[Claim]:
        if not noun.facts or noun.facts[-1].startswith((*_RELATIVE, "is other", "is of ")):
            if noun.owner:
                return [Claim(noun.owner, f"has {indefinite(noun.words()) if holds else f'no {noun.words()}'}")]
            thing = noun._replace(head=noun.head.removeprefix("the "), proper=False)
            return [Claim("there", f"is {thing.meant('some')}" if holds else f"is {_none(thing)}")]
        if noun.proper:
            claims = [_claim(noun.head, fact, holds) for fact in noun.facts]
            return claims if holds else [_any_of([[claim] for claim in claims])]
        rest = noun._replace(facts=noun.facts[:-1])
        return [Claim(rest.meant("some") if holds else _none(rest), noun.facts[-1])]

    def _comparison(self, tree: Tree, holds: bool) -> Claim:
        sign = tree.op if holds else phrasebook.OPPOSITES[tree.op]
        left, right = tree.parts
        if "group" in (left.type, right.type):
            one, other = self.group(left), self.group(right)
            one, other = (other, one) if other == YOU else (one, other)
            return _claim(one, f"is {other}", sign == "=")
        value = self.any(right)
        if left.op == "strike" and sign in phrasebook.TIMES:
            return Claim("it", phrasebook.TIMES[sign].format(value))
        bound = phrasebook.BOUNDS[sign].format(value)
        if (
            right.fixed is not None
            and sign != "!="
            and (template := phrasebook.TALLIES.get((left.op, len(left.parts))))
        ):
            subject, _, predicate = template.partition(" | ")
            said = self._phrase(predicate, left, bound=bound, this=self.names.get("this", "stacks of this"))
            return Claim(self._phrase(subject, left), said.replace(" 1 times", " once"))
        kinds = left.flattened("+")
        if len(kinds) > 1 and all(each.op == "conditions" and each.parts[0] == kinds[0].parts[0] for each in kinds):
            names = listed([self.any(each.parts[1]) for each in kinds])
            return Claim(self.group(kinds[0].parts[0]), f"has {bound} of {names}")
        if left.op == "count" and right.fixed is not None:
            nouns, many = self._narrowable(left.parts[0]), not bound.endswith(("than 1", "not 1")) and bound != "1"
            what = self.joined(nouns, lambda noun: noun.words(many)).removeprefix("the ")
            things = f"{bound.replace('less', 'fewer')} {what}"
            return (
                Claim(nouns[0].owner, f"has {things}")
                if nouns[0].owner
                else Claim("there", f"{'are' if many else 'is'} {things}")
            )
        return Claim(self.any(left), f"is {bound}")


def _none(noun: Noun) -> str:
    return f"none of {noun.meant('plural')}" if noun.owner else f"no {noun.words()}"


def _claim(subject: str, predicate: str, holds: bool) -> Claim:
    return Claim(subject, predicate if holds else denied(predicate))


def _typed(words: str, holds: bool) -> list[Claim]:
    if words.startswith("it is "):
        return [_claim("it", words.removeprefix("it "), holds)]
    return [Claim(words if holds else f"it is not so that {words}")] if words else []


def _any_of(ways: list[list[Claim]]) -> Claim:
    if all(len(way) == 1 and way[0].predicate and way[0].subject == ways[0][0].subject for way in ways):
        predicates = merged((way[0].predicate for way in ways), "or")
        if not re.search(r" or (is|has|does) ", predicates):
            return Claim(ways[0][0].subject, predicates)
        return Claim(clause(ways[0][0].subject, *(way[0].predicate for way in ways), joint="or"))
    joint = ", or " if any(len(way) > 1 for way in ways) else " or "
    return Claim(joint.join(map(said_together, ways)))


def said_together(claims: list[Claim]) -> str:
    """Claims joined by "and", with each subject said once."""
    about: dict[str, list[str]] = {}
    for claim in claims:
        about.setdefault(claim.subject, []).append(claim.predicate)
    said = [clause(subject, *predicates) if all(predicates) else subject for subject, predicates in about.items()]
    if len(said) > 1:
        said = [f"either {part}" if " or " in part and part in about else part for part in said]
    return listed(said)
