"""What the terms on a card mean."""

import re
from functools import lru_cache

from rules.effects.cards import condition_card
from rules.files.library import Library

KEYWORDS = {
    "Beat": "A Fulmination has 3 to spend, and most actions cost 1.",
    "Fulmination": "One fighter's turn.",
    "Strike": "A round. The two sides take turns until everyone has Fulminated.",
    "Stride": "A move of up to SPD. Climbing and rough ground cost more.",
    "Rush": "A move that pays nothing for rough ground and sets off no fighter's reaction.",
    "Attack Teeth": "The attacker's d10s. Each 6 or more is a Hit, and a 10 is two.",
    "Defense Teeth": "The defender's d8s. Each 6 or more cancels a Hit.",
    "Hit": "Takes 1 HP, unless a Defend cancels it.",
    "True Hit": "A Hit that no Defend can cancel. Block still soaks it up.",
    "Defend": "Cancels one Hit. A banked one lasts until its owner's next Fulmination starts.",
    "Block": "Spare HP that is lost first. A new Block replaces a smaller one.",
    "Sharpness": "Attack Teeth Hit on 5 or more.",
    "Dullness": "Attack Teeth Hit only on 7 or more.",
    "Skewering": "Throws away one rolled Defend.",
    "Overwhelming": "Each Hit that gets through takes 2 HP.",
    "Vantage": "One more Attack Tooth, for standing higher than the target.",
    "Flanking": "An ally is on the far side of the target, so melee has Sharpness.",
    "Combo Breaker": "A Fulmination's second attack loses 2 Teeth, and each later one loses 3.",
    "Thunderbolt Token": "Spend one after a roll to turn a failed die into a Hit or a Defend.",
    "Staggered": "At half of full HP, or less.",
    "Critical": "A Kadungganan at 0 HP. They fight on, but the next attack that hurts Defeats them.",
    "Stance": "A fighter holds one at a time; a new one replaces the old.",
    "Mark": "A fighter bears one at a time; a new one replaces the old.",
    "Boon": "A helpful status. It loses a stack as its bearer's Fulmination ends.",
    "Bane": "A harmful status. It loses a stack as its bearer's Fulmination ends.",
    "Inflict Violence": "One of a fighter's basic attacks.",
    "Bravery": "An attack that rolls BRV against POS.",
    "Faith": "An attack that rolls FTH against RES.",
    "BRV": "Bravery: the Attack Teeth of weapons.",
    "FTH": "Faith: the Attack Teeth of sorcery.",
    "POS": "Posture: the Defense Teeth against Bravery.",
    "RES": "Resistance: the Defense Teeth against Faith.",
    "SPD": "Speed: how far a Stride goes.",
    "adjacent": "One square away, diagonals included, and no more than one level up or down.",
    "close": "One square north, east, south or west, on the same level.",
    "burst": "Every square within that distance of its origin.",
    "blast": "A square block of that width, placed touching its origin.",
    "vulnerability": "Attacks of that element score 1 more Hit.",
    "conditioning": "One more Defend against attacks of that element.",
}


class Glossary:
    def __init__(self, library: Library) -> None:
        statuses = (library.condition(key) for key in sorted(library.words("condition")))
        self._library = library
        self._statuses = {each.name: each for each in statuses if each.sort in ("boon", "bane")}
        terms = sorted({*KEYWORDS, *(f"{term}s" for term in KEYWORDS), *self._statuses}, key=len, reverse=True)
        self.pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, terms))})\b")

    def meaning(self, term: str) -> str:
        if term in self._statuses:
            return str(condition_card(self._library, self._statuses[term]))
        return KEYWORDS.get(term) or KEYWORDS[term.removesuffix("s")]


glossary_for = lru_cache(maxsize=4)(Glossary)
