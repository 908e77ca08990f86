"""What reaches past the battlefield: questions for the table, news for it, and the warband's record."""

from collections.abc import Iterable

from rules.battle.choices import Confirm
from rules.battle.events import Noted
from rules.battle.record import HONOR, LEGEND, entry, write_down
from rules.effects.definitions import Verb
from rules.effects.scope import Group, Number, Resolving, Scope
from rules.effects.terms.registry import fighters_in
from rules.effects.wording.writer import Writer
from rules.effects.words import Word, listed, titled


class Ask(Verb):
    """Put a question that only people can answer. No drops the steps that follow."""

    word = "ask"
    shorthand = "question"

    question: str
    unattended: bool = False
    """The answer when nobody is there to give one."""

    def run(self, scope: Scope) -> Resolving[bool]:
        names = {"self": scope.me.name, "target": listed([each.name for each in fighters_in(scope.targets)])}
        prompt = self.question
        for word, name in names.items():
            prompt = prompt.replace(f"{{{word}}}", name)
        answer: bool = yield Confirm(by=None, prompt=prompt, key="ask", scope=scope, verb=self)
        return answer

    def text(self, writer: Writer) -> str:
        question = self.question.replace("{self}", "this fighter").replace("{target}", "the target")
        return f'go on only if the table answers yes to "{question}"'


class Say(Verb):
    """Tell the table something that happens in the story and not on the battlefield."""

    word = "say"
    shorthand = "words"

    words: str

    def run(self, scope: Scope) -> Resolving[None]:
        scope.battle.emit(Noted(text=self.words, who=scope.me.id))
        yield from ()

    def text(self, writer: Writer) -> str:
        return f'tell the table "{self.words}"'


class Record(Verb):
    """Write a number in the warband's file, for `recorded` to read in a later battle. With `of`, it is each of those
    Kadungganan's own: its `legend` or its `honor`."""

    word = "record"

    name: Word
    be: Number
    of: Group | None = None

    def faults(self) -> Iterable[str]:
        is_personal = self.name in (LEGEND, HONOR)
        return () if is_personal == bool(self.of) else ("`of` goes with `legend` and `honor`, and with nothing else",)

    def run(self, scope: Scope) -> Resolving[None]:
        for fighter in fighters_in(self.of.of(scope)) if self.of else (None,):
            number = max(0, self.be.of(scope.about(fighter) if fighter else scope))
            write_down(scope.battle, {entry(self.name, fighter.id if fighter else ""): number})
        yield from ()

    def text(self, writer: Writer) -> str:
        whose = f" of {writer.group(self.of)}" if self.of else ""
        return f"for later battles, set the {titled(self.name)}{whose} to {writer.number(self.be)}"
