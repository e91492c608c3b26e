"""A user's corrections of rules."""

from ...core.errors import InputError
from ...core.records import Claim
from ..knowledge import Knowledge
from ..things import property_names
from .notation import RULE, VERB_CLASS
from .reader import KEYS, Names, check_line


def rule_rulings(kb: Knowledge, name: str, statement: str, probability: float) -> list[Claim]:
    """The statement is "rule", for the whole rule, or "rule KEY TEXT", for one line, old or new."""
    lines = {claim[4:6] for claim in kb.store.claims("", name) if claim[2:4] == ("has_feature", RULE)}
    if not lines:
        raise InputError(f"there is no rule '{name}'; 'ensue effects' names the rules that it uses")
    if line := statement.removeprefix(RULE).strip():
        key = next((key for key in KEYS if line.startswith(f"{key} ")), None)
        if key is None:
            raise InputError(
                f"cannot read '{statement}'; after 'rule', write one of {', '.join(KEYS)} and its text"
            )
        text = line.removeprefix(key).strip()
        if (key, text) not in lines:
            if not probability:
                return []
            terms = kb.lexicon.table(RULE, "means")
            classes = {each for names in kb.lexicon.table(VERB_CLASS, "in").values() for each in names}
            classes.update(*kb.lexicon.table(VERB_CLASS, "like").values())
            check_line(key, text, Names(classes, kb.lexicon.attributes(), property_names(kb.lexicon)), terms)
        lines = {(key, text)}
    return [Claim("", name, "has_feature", RULE, *line, confidence=probability) for line in sorted(lines)]
