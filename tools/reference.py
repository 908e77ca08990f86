"""`python -m tools.reference` writes the effect language's reference and the editors' schemas from the code."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import NODEFAULT
from msgspec.structs import fields

from rules.effects.definitions import Action, Condition, Form, Limit, Modifier, Step, Trigger, Upgrade
from rules.effects.entries import Discipline, Entry, Gambits, Kind, Options, ReadyMade, Technique, Template
from rules.effects.knobs import KNOBS, SWITCHES
from rules.effects.moments import HAPPENINGS, WHENS
from rules.effects.targets import Aim
from rules.effects.terms import TERMS, Term
from rules.effects.verbs import VERBS
from rules.effects.verbs.base import Directed
from rules.effects.words import LASTING, SORT_WORDS, listed
from rules.files.reader import written_keys
from tools.schemas import FILES, notes_on, schema_of, summary

ROOT = Path(__file__).parent.parent
_PLAIN = {str: "text", int: "whole number", float: "whole number or 1/2", bool: "yes or no"}
_MARKS = {"any": "number or group", "either": "action", "faces": "faces of the die"}

_INTRODUCTION = """\
# The effect language

Every enemy, Technique, status and item is YAML in this language. An **action** is a list of **steps**, each with one
**verb**. A **condition** (a status, Stance, Mark, counter, trait, item, field or weather) holds **modifiers**, which
change numbers and rules while it lasts, and **triggers**, which run steps at a **moment**. A number, a test or a group
of fighters or squares can be a **formula**. Card text is written from these.

```yaml
style: raider
abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: 3, pos: 3, res: 3, spd: 4}
traits:
  bloodscent:
    modifiers: [{attack-teeth: 1, if: target.has(bleed)}]
    triggers: [{when: defeated, by: self, do: [rush: 2]}]
violences:
  rend:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}
      - inflict: {status: bleed, stacks: 1 + teeth(8)}
gambits:
  die: 6
  rows:
    1-4: [stride, stride, inflict-violence]
    5-6: [shove or stride, inflict-violence, deflect]
```

- One value stands for a list of one.
- An entry's own names hide the core's, and `owner/name` names another entry's.
- Inside `{...}` or `[...]`, quote a formula that holds a comma.
- `agung check FILE` lists every fault with its line. That includes a modifier or action that always depends on itself,
  such as `brv: self.brv`. In play, content that sets itself off without end stops with its name.

For completion in an editor, begin a file with `# yaml-language-server: $schema=PATH`, where `PATH` is a schema in
`rules/content/schemas`:

| Schema | For files in |
|---|---|
| `kind.json` | `enemies`, `field-traits`, `others` |
| `template.json`, `discipline.json` | `templates`, `disciplines` |
| `entry.json` | `core`, `items` |
| `map.json`, `drill.json` | maps, drills |

`python -m tools.reference` writes this page and the schemas from the code.
"""
_VERBS = """\
A verb marked † acts on subjects: those chosen by its `target` (an [aim](#aim)), or its `who` (a group), or else the
last step's targets. One marked ‡ is the same, but acts on the fighter itself when it has neither. A bare value fills
the key in **bold**, as in `push: 2`."""
_FORMULAS = """\
A formula joins terms with `+ - * /`, `= != < <= > >=`, `and`, `or` and `not`. Division rounds up. `+` and `-` also join
and subtract groups. A name can hold hyphens, so a minus needs a space on each side. `a.b(c)` is `b(a, c)`. As a test, a
number holds when it is not 0 and a group when it is not empty. An argument marked `?` is `self` when left out, and one
marked `each` is worked out for each member of the group, as `it`. A name given by `as`, `let` or `remember` is a term
too."""
_OWN_WORDS = """\
Where a card spells out how a rule is worked rather than what it does, give that part a `reads`. A step's stands for the
step, a trigger's for all its steps, and `{is: FORMULA, reads: WORDS}` for a formula. `reads: ""` leaves out a step or
a test that only keeps track. The rest of the card is still written for you. A `reads` is refused if it holds a number
that its rule does not, but the other words are yours to keep true.

```yaml
if: {is: self.beside(blocking) or self.on(walls), reads: you have something to hide behind}
```

A test reads as a clause. A group reads as one of its kind (`free square nearby`), unless it starts with `the`."""
_MOMENTS = """\
In a trigger, `self` is the bearer. A moment happens to its `subject`, and `other` is who brings it about. A pending
moment comes before the thing itself, so `cancel` and `adjust` work there. Triggers fire by `order`, lowest first; then
the subject's own, other fighters' in the order that they joined the battle, and those of terrain, fields and weather.
A trigger that is under way cannot set itself off."""


def _table(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = (" | ".join(cell.replace("|", "\\|") for cell in row) for row in (heads, ("---",) * len(heads), *rows))
    return "\n".join(f"| {line} |" for line in lines)


def _holds(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return str(_MARKS.get(parts[-1], parts[-1]))
    if origin is Literal:
        return listed([f"`{part}`" for part in parts], "or")
    if origin in (Union, UnionType):
        return ", or ".join(_holds(part) for part in parts if part is not NoneType)
    if origin is tuple:
        return f"list{'' if parts[-1] is Ellipsis else f' of {len(parts)}'}: {_holds(parts[0])}"
    if origin is dict:
        return f"{_holds(parts[0])} → {_holds(parts[1])}"
    return _PLAIN.get(hint) or str(hint.__name__).lower()


def _default(value: Any) -> str:
    if value is NODEFAULT or value in (None, "", (), False):
        return ""
    return "`" + (", ".join(value) if isinstance(value, tuple) else "yes" if value is True else str(value)) + "`"


def _keys(form: type[Form], base: type[Form] = Form) -> str:
    """A table of the keys that a form adds to its base's."""
    defaults, notes = {field.name: field.default for field in fields(form)}, notes_on(form)
    rows = [
        (
            f"**`{key}`**" if name == form.shorthand else f"`{key}`",
            _holds(hint),
            "required" if required else _default(defaults[name]),
            notes.get(name, ""),
        )
        for key, (name, hint, required) in written_keys(form).items()
        if key not in written_keys(base) or name == form.shorthand
    ]
    return _table(("Key", "Holds", "Default", "Meaning"), rows) if rows else ""


def _forms(*forms: type[Form]) -> Iterator[str]:
    for form in forms:
        base = next((base for base in (Entry, Action) if form is not base and issubclass(form, base)), Form)
        also = f"It also has every key of [{base.__name__}](#{base.__name__.lower()})." if base is not Form else ""
        yield from (f"### {form.__name__}", f"{summary(form)} {also}".strip(), _keys(form, base))


def _verbs() -> Iterator[str]:
    for word, verb in sorted(VERBS.items()):
        mark = "" if not issubclass(verb, Directed) else " ‡" if verb.reflexive else " †"
        parent = next((base for base in verb.__mro__[1:] if base in VERBS.values()), None)
        yield from (f"### `{word}`{mark}", summary(verb))
        yield "" if parent else _keys(verb, Directed if mark else Form)


def _term(term: Term) -> tuple[str, str]:
    receiver, rest = (term.takes[0] + ".", term.takes[1:]) if term.takes[:1] == ("group",) else ("", term.takes)
    spelling = receiver + term.name + (f"({', '.join(rest)})" if rest else "")
    names = (f"*{kind.removeprefix('each ').removesuffix('?')}*" for kind in term.takes)
    return f"`{spelling}`", re.sub(r"[][]", "", term.phrase).replace(" | ", " ").format(
        *names, self="the fighter itself"
    )


def _terms() -> Iterator[str]:
    terms = [term for name in sorted(TERMS) for term in TERMS[name]]
    for title, gives, head in (
        ("Numbers", ("number",), "Is"),
        ("Groups", ("one", "group"), "Is"),
        ("Filters", ("filter",), "Keeps each that"),
        ("Tests", ("test",), "Holds when"),
    ):
        yield from (f"### {title}", _table(("Term", head), (_term(term) for term in terms if term.gives in gives)))


def _glossary(heads: tuple[str, str], meanings: dict[Any, str]) -> str:
    return _table(heads, ((f"`{word}`", meaning) for word, meaning in meanings.items()))


def _sections() -> Iterator[str]:
    yield from (_INTRODUCTION.strip(), "## Entries")
    yield from _forms(Entry, Kind, Gambits, Template, Discipline, ReadyMade, Options)
    yield "## Actions"
    yield from _forms(Action, Technique, Upgrade, Limit, Step, Aim)
    yield "## Conditions"
    yield from _forms(Condition, Modifier, Trigger)
    yield from ("### Durations", _glossary(("`lasts`", "Lasts"), LASTING))
    yield from (
        "### Sorts",
        "These words mean every condition of a sort.",
        _glossary(("Word", "Means any"), SORT_WORDS),
    )
    yield from (f"## Verbs\n\nThere are {len(VERBS)}. {_VERBS}", *_verbs())
    yield from ("## Formulas", _FORMULAS, *_terms(), "## Words of your own", _OWN_WORDS)
    yield "## Knobs\n\nA modifier sets a knob with a key of that name, as in `{attack-teeth: 1}`."
    knobs = ((f"`{name}`", knob.holds, knob.phrase.format("*N*")) for name, knob in KNOBS.items())
    yield _table(("Knob", "Holds", "The fighter or its attack"), knobs)
    yield "## Switches\n\nA modifier's `grants` and a verb's `with` turn these on."
    yield from (_glossary(("Switch", "The fighter or its attack"), SWITCHES), "## Moments", _MOMENTS)
    moments = (
        (
            f"`{name}`",
            re.sub(r"\[.*\]", "", when.phrase).format(who="*subject*", by="*other*", what=when.thing or "*of*", how=""),
            "yes" if when.pending else "",
            when.note,
        )
        for name, when in WHENS.items()
    )
    yield _table(("`when`", "Fires when", "Pending", "Notes"), moments)
    yield "### Happenings\n\nA trigger's `of` takes these, a condition's name or sort, or an action's name."
    yield _glossary(("Word", "Means"), HAPPENINGS)


def generated() -> dict[Path, str]:
    """The text that each generated file should hold."""
    files = {ROOT / "docs/effects.md": "\n\n".join(filter(None, _sections())) + "\n"}
    for name, form in FILES.items():
        schema = schema_of(form)
        # One definition a line keeps the files small and their diffs readable.
        lines = ",\n".join(
            f"{json.dumps(key)}: {json.dumps(value)}" for key, value in schema.pop("definitions").items()
        )
        files[ROOT / f"rules/content/schemas/{name}.json"] = (
            f'{json.dumps(schema)[:-1]}, "definitions": {{\n{lines}\n}}}}\n'
        )
    return files


def main() -> None:
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
