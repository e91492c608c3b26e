"""A sentence's chunks cut into clauses, one for each main verb."""

from dataclasses import dataclass, field

from ..lexicon import Words
from ..lexicon.function_words import AUXILIARIES, FORMS_OF_BE, FORMS_OF_GET, SUBJECT_PRONOUNS
from .chunks import Chunk, is_word
from .records import Mention, Phrase
from .time import names_a_time
from .word import Word

_LINKS = ("coordinator", "subordinator", "relative", "comma", "stop")
_AUXILIARIES = AUXILIARIES | {"'s"}


@dataclass
class Clause:
    verb: Word
    helpers: list[Word]
    """Auxiliaries, "to", negation and adverbs before the verb."""
    links: list[Word] = field(default_factory=list)
    subjects: list[Mention] = field(default_factory=list)
    antecedent: Mention | None = None
    """What a relative clause is about."""
    tail: list[Chunk] = field(default_factory=list)
    """All between the verb and the next clause."""
    fronted: list[Phrase] = field(default_factory=list)
    command: bool = False

    def has(self, *texts: str) -> bool:
        return any(word.text in texts for word in self.helpers)

    @property
    def existential(self) -> bool:
        return self.has("there") and self.verb.text in {*FORMS_OF_BE, "'s"}

    @property
    def finite(self) -> bool:
        gerund = self.verb.text.endswith("ing") and all(word.kind != "verb" for word in self.helpers)
        return not self.has("to") and not gerund


def clauses_of(chunks: list[Chunk], words: Words) -> list[Clause]:
    clauses: list[Clause] = []
    between: list[Chunk] = []
    waiting: list[Mention] = []  # a subject cut off from its verb by a relative clause
    for at, verb in enumerate(chunks):
        if not isinstance(verb, Word) or verb.kind != "verb" or _is_auxiliary(verb, chunks[at + 1 : at + 5]):
            between.append(verb)
            continue
        clause = Clause(verb, _take_helpers(between))
        noun = between[-1] if between and isinstance(between[-1], Mention) else None
        if verb.use == "command" and not _ends_in_subject(between, not clauses, words):
            clause.command = True
        elif noun and _is_reduced(clause, first=not clauses, rest=chunks[at + 1 :]):
            if not clauses:  # "a boy on a hill covered in snow is smiling"
                _take_subjects(clause, between, first=True)
            clause.antecedent, waiting, clause.subjects = noun, clause.subjects, []
        elif waiting and clause.finite and verb.token.dep_ != "conj":
            clause.subjects, waiting = waiting, []
        elif (clause.finite or not clauses) and not clause.existential:
            _take_subjects(clause, between, first=not clauses)
        _take_links(clause, between)
        unmarked = not clause.links and clause.subjects and verb.token.dep_ == "relcl"
        relative = unmarked or any(word.kind == "relative" for word in clause.links)
        if relative and between and isinstance(between[-1], Mention):
            clause.antecedent = between[-1]
            waiting = [] if clauses else [between[-1]]
        if clauses:
            clauses[-1].tail = between
        else:
            _take_opening(clause, between, words)
        clauses.append(clause)
        between = []
    if clauses:
        clauses[-1].tail = between
    return clauses


def _ends_in_subject(between: list[Chunk], first: bool, words: Words) -> bool:
    """Whether a noun phrase that nothing governs stands last, so that what follows is no command."""
    if not between or not isinstance(noun := between[-1], Mention):
        return False
    opens = is_word(between[-2], *_LINKS) if between[1:] else first
    return noun.noun in SUBJECT_PRONOUNS or (opens and not names_a_time("", noun, words))


def _is_reduced(clause: Clause, first: bool, rest: list[Chunk]) -> bool:
    """As in "a cup filled with tea"."""
    verb = clause.verb
    if not verb.participle or any(word.kind != "adverb" for word in clause.helpers):
        return False
    if first:
        return verb.use == "reduced" and any(is_word(chunk, "verb") for chunk in rest)
    return verb.use == "reduced" or verb.token.dep_ == "oprd"


def _is_auxiliary(word: Word, rest: list[Chunk]) -> bool:
    following = next((chunk for chunk in rest if not is_word(chunk, "adverb", "negation")), None)
    if not isinstance(following, Word) or following.kind != "verb":
        return False
    if following.use == "command" and word.text != "do":  # "when it is done remove it"
        return False
    return word.text in _AUXILIARIES or (
        word.text in FORMS_OF_GET and following.participle and following.text != "rid"
    )


def _take_helpers(between: list[Chunk]) -> list[Word]:
    helpers: list[Word] = []
    while (
        between
        and isinstance(last := between[-1], Word)
        and last.kind in ("verb", "modal", "to", "negation", "adverb")
    ):
        if last.kind == "adverb" and helpers and helpers[0].kind == "to":  # "went back to get it"
            break
        helpers.insert(0, last)
        between.pop()
    return helpers


def _take_links(clause: Clause, between: list[Chunk]) -> None:
    while between and isinstance(last := between[-1], Word):
        after_link = last.kind == "adverb" and any(is_word(chunk, *_LINKS) for chunk in between[-3:-1])
        governs_gerund = last.kind == "preposition" and not clause.finite and not clause.has("to")
        if last.kind not in _LINKS and not after_link and not governs_gerund:
            return
        clause.links.insert(0, last)
        between.pop()


def _take_opening(clause: Clause, opening: list[Chunk], words: Words) -> None:
    """What stands before the first subject: "Then, with the knife, ..."."""
    clause.helpers[:0] = (chunk for chunk in opening if isinstance(chunk, Word) and chunk.kind == "adverb")
    if (
        len(opening) > 1
        and is_word(opening[0], "preposition")
        and isinstance(opening[1], Mention)
        and not names_a_time(opening[0].text, opening[1], words)
    ):
        clause.fronted = [Phrase(opening[0].text, [opening[1]])]


def _take_subjects(clause: Clause, between: list[Chunk], first: bool) -> None:
    """Move the noun phrases that end `between` into the clause."""
    if not between or not isinstance(subject := between[-1], Mention):
        if first and between[1:] and is_word(between[-1], "comma") and isinstance(between[0], Mention):
            clause.subjects = [between[0]]  # "Tom, a teacher, came in"
        return

    def is_subject(chunk: Chunk) -> bool:
        return isinstance(chunk, Mention) and (first or chunk.token.dep_.startswith("nsubj"))

    start = len(between) - 1
    while start >= 2 and is_word(between[start - 1], "preposition") and subject.noun not in SUBJECT_PRONOUNS:
        if not isinstance(head := between[start - 2], Mention) or not is_subject(head):
            break
        head.phrases.append(Phrase(between[start - 1].text, [subject]))  # "the cup on the table fell"
        subject, start = head, start - 2
    clause.subjects = [subject]
    while start >= 2 and isinstance(other := between[start - 2], Mention) and is_subject(other):
        joint = between[start - 1].text
        fronted = start >= 3 and is_word(between[start - 3], "preposition", "subordinator")
        if joint not in ("and", "nor") and (joint != "," or fronted or len(clause.subjects) < 2):
            break
        clause.subjects.insert(0, other)
        start -= 2
    del between[start:]
