"""Finds steps of homebrew that could never do what their cards say. Such a file still loads, as a save may hold it."""

from collections.abc import Iterator
from typing import TypeVar, get_args

from rules.effects.definitions import Action, Form, Modifier, Step, Trigger, Verb, own_parts, parts_of
from rules.effects.entries import Discipline, Entry, Kind, Template
from rules.effects.scope import Formula
from rules.effects.verbs.attacks import Use
from rules.effects.verbs.base import Directed
from rules.effects.verbs.battlefield import Field, Weather
from rules.effects.verbs.bodies import Become
from rules.effects.verbs.conditions import Inflict
from rules.effects.words import STYLES, Rank, Role, listed, short
from rules.files.faults import Fault, remedy
from rules.files.language import LanguageReader, labels_in
from rules.files.library import PICTURES, SHELVES, Library, Source
from rules.files.nodes import compose, line_of

T = TypeVar("T")
_WITH_NO_OTHER = ("battle-starts", "battle-ends", "strike-starts", "strike-ends", "starts", "ends")


def futile_faults(library: Library) -> list[Fault]:
    """Of a library with no other fault."""
    return [fault for source in library.homebrew if source.shelf != PICTURES for fault in futile_in(library, source)]


def futile_in(library: Library, source: Source) -> list[Fault]:
    root = compose(source.read(), source.label)
    reader = LanguageReader(source.label, library, "" if source.shelf == "core" else source.name, labels_in(root))
    entry = reader.document(root, SHELVES[source.shelf])
    findings = (*_mistimed(entry), *_aimless(entry), *_of_the_wrong_sort(entry, library), *_unborne(entry, library))
    return [Fault(source.label, line_of(reader.node_of(form)), problem) for form, problem in findings]


def _within(whole: object, form: type[T]) -> Iterator[T]:
    return (part for part in parts_of(whole) if isinstance(part, form))


def _mistimed(entry: Entry) -> Iterator[tuple[Step, str]]:
    for trigger in _within(entry, Trigger):
        for step in _within(trigger.do, Step):
            if (moments := step.verb.only_at) and trigger.when not in moments:
                yield step, f"'{step.verb.word}' does nothing at '{trigger.when}'; it works at {listed(list(moments))}"


def _names_nobody(verb: Verb) -> bool:
    return isinstance(verb, Directed) and not (verb.target or verb.who or verb.reflexive)


def _aimless(entry: Entry) -> Iterator[tuple[Step, str]]:
    """A step that names nobody acts on the last one's targets, and these have none before them."""
    used = {short(key) for use in _within(entry, Use) for key in _within(use, str)}
    sections: list[dict[str, Action]] = [getattr(entry, name, {}) for name in ("violences", "techniques")]
    openings = [action.do for section in sections for name, action in section.items() if name not in used]
    alone = (each for each in _within(entry, Trigger) if each.when in _WITH_NO_OTHER and not (each.who or each.by))
    for step in (step for steps in (*openings, *(each.do for each in alone)) for step in steps[:1]):
        if _names_nobody(step.verb):
            yield step, f"this '{step.verb.word}' has nobody to act on; give it a `target`, or a `who` such as `self`"


def _words_borne(library: Library) -> Iterator[str]:
    """All that `is` could find. The cheap ones come first, as the rest mean reading every entry."""
    yield from (*get_args(Role), *get_args(Rank), *STYLES)
    for name in (name for shelf in SHELVES for name in library.names(shelf)):
        for part in parts_of(library.entry(name)):
            if isinstance(part, Kind | Template):
                yield from (short(part.key), *part.tags, *([part.origin] if isinstance(part, Kind) else []))


def _unborne(entry: Entry, library: Library) -> Iterator[tuple[Form, str]]:
    def formulas(whole: object, holder: Form) -> Iterator[tuple[Form, Formula[object]]]:
        if isinstance(whole, Formula):
            yield holder, whole
        holder = whole if isinstance(whole, Step | Trigger | Modifier | Action) else holder
        for part in own_parts(whole):
            yield from formulas(part, holder)

    for holder, formula in formulas(entry, entry):
        for word in (tree.parts[-1].key for tree in formula.tree.walk() if tree.op == "is"):
            if word not in _words_borne(library):
                yield holder, f"nothing is a '{word}'; {remedy(word, set(_words_borne(library)))}"


def _of_the_wrong_sort(entry: Entry, library: Library) -> Iterator[tuple[Step, str]]:
    own = (getattr(entry, name, {}) for name in ("violences", "techniques", "enlightenment", "traits"))
    of_a_kadungganan = set(_within(tuple(own), Step)) if isinstance(entry, Discipline) else set()
    for step in _within(entry, Step):
        verb = step.verb
        if isinstance(verb, Field | Weather):
            condition = library.condition(verb.kind if isinstance(verb, Field) else verb.to)
            if condition.sort != verb.word:
                yield step, f"{condition.name} is no {verb.word}; name a condition with `sort: {verb.word}`"
        elif isinstance(verb, Inflict):
            for condition in map(library.condition, verb.status):
                if condition.sort in ("field", "weather"):
                    yield step, f"{condition.name} cannot be given to a fighter; use the verb '{condition.sort}'"
        elif isinstance(verb, Become) and verb.refits and verb.is_on_self and step in of_a_kadungganan and not step.by:
            yield step, "a Kadungganan cannot take a `kind`, `rank` or `templates`; give it a condition with a `look`"
