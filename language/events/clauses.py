"""Chunks into clauses, and clauses into events."""

from dataclasses import dataclass, field
from itertools import pairwise

from ..inflection import Words
from . import grammar
from .arguments import attach_arguments, is_word
from .chunks import Chunk
from .records import Event, Mention, Phrase
from .tagging import Word, lemma_of

_LINKS = ("coordinator", "subordinator", "relative", "comma", "stop")
_UNREAL_LINKS = frozenset(
    ("if", "unless", "whether", "how", "what", "why", "without", "instead of", "about", "for")
)


@dataclass
class _Clause:
    verb: Word
    helpers: list[Word]
    """Auxiliaries, "to", negation and adverbs before the verb."""
    links: list[Word] = field(default_factory=list)
    subjects: list[Mention] = field(default_factory=list)
    shared: bool = False
    """The subject is also the object of the clause before: "asked Tom to go"."""
    antecedent: Mention | None = None
    tail: list[Chunk] = field(default_factory=list)

    def has(self, *texts: str) -> bool:
        return any(word.text in texts for word in self.helpers)


def events_of(chunks: list[Chunk], words: Words) -> list[Event]:
    clauses = _clauses(chunks)
    events: list[Event] = []
    for at, clause in enumerate(clauses):
        event = _event(clause, events, clauses[at - 1] if at else None, words)
        events.append(event)
        if not clause.subjects and len(events) > 1:
            _share_object(events[-2], event)
    for first, second in pairwise(events):
        if second.link == "or" and not first.negated:
            first.mode = second.mode = "intended"
    if chunks and is_word(chunks[-1], "stop") and chunks[-1].text == "?":
        for event in events:
            event.mode = "intended"
    return _in_time_order([event for event in events if not _only_grammar(event, events)])


def _clauses(chunks: list[Chunk]) -> list[_Clause]:
    clauses: list[_Clause] = []
    between: list[Chunk] = []
    waiting: list[Mention] = []  # a subject cut off from its verb by a relative clause
    for at, chunk in enumerate(chunks):
        if not isinstance(chunk, Word) or chunk.kind != "verb" or _is_auxiliary(chunks, at):
            between.append(chunk)
            continue
        helpers: list[Word] = []
        while (
            between
            and isinstance(last := between[-1], Word)
            and last.kind in ("verb", "modal", "to", "negation", "adverb")
        ):
            if last.kind == "adverb" and helpers and helpers[0].kind == "to":
                break
            helpers.insert(0, last)
            between.pop()
        clause = _Clause(chunk, helpers)
        finite = not clause.has("to") and not (
            chunk.text.endswith("ing") and all(w.kind != "verb" for w in helpers)
        )
        if waiting and clauses and finite and chunk.token.dep_ != "conj":
            clause.subjects, waiting = waiting, []
        elif finite or not clauses:
            _take_subjects(clause, between, first=not clauses)
        while (
            between
            and isinstance(last := between[-1], Word)
            and (
                last.kind in _LINKS
                or last.kind == "adverb"
                and any(is_word(c, *_LINKS) for c in between[-3:-1])
                or (not finite and last.kind == "preposition" and not clause.has("to"))
            )
        ):
            clause.links.insert(0, last)
            between.pop()
        relative = any(word.kind == "relative" for word in clause.links)
        bare = not clause.links and clause.subjects and chunk.token.dep_ == "relcl"
        if (relative or bare) and between and isinstance(between[-1], Mention):
            clause.antecedent = between[-1]
            waiting = [] if clauses else [between[-1]]
        if clauses:
            clauses[-1].tail = between
        else:
            clause.links = [
                c for c in between[:1] if isinstance(c, Word) and c.kind == "subordinator" and not between[1:]
            ] + clause.links
            clause.helpers = [c for c in between if isinstance(c, Word) and c.kind == "adverb"] + helpers
        clauses.append(clause)
        between = []
    if clauses:
        clauses[-1].tail = between
    return clauses


def _is_auxiliary(chunks: list[Chunk], at: int) -> bool:
    word = chunks[at]
    following = next((c for c in chunks[at + 1 : at + 5] if not is_word(c, "adverb", "negation")), None)
    if not isinstance(word, Word) or not isinstance(following, Word) or following.kind != "verb":
        return False
    if word.text in ("got", "get", "gets"):
        return following.participle
    return word.text in grammar.FORMS_OF_BE or word.text in (
        "'s",
        "'ve",
        "has",
        "have",
        "had",
        "having",
        "do",
        "does",
        "did",
    )


def _take_subjects(clause: _Clause, between: list[Chunk], first: bool) -> None:
    """Move the noun phrases that end `between` into the clause."""
    if not between or not isinstance(between[-1], Mention):
        if (
            first
            and len(between) > 1
            and is_word(between[-1], "comma")
            and not is_word(between[0], "preposition", "subordinator", "adverb")
        ):
            clause.subjects = [chunk for chunk in between[:1] if isinstance(chunk, Mention)]
        return
    subject = between[-1]
    if (
        not first
        and clause.verb.token.dep_ in ("acl", "oprd")
        and clause.verb.participle
        and not clause.helpers
    ):
        clause.antecedent = subject  # "a cup filled with tea"
        return
    start = len(between) - 1
    # "the cup on the table fell"
    while (
        start >= 2
        and is_word(between[start - 1], "preposition")
        and isinstance(owner := between[start - 2], Mention)
    ):
        if subject.noun in grammar.SUBJECT_PRONOUNS or not (first or owner.token.dep_.startswith("nsubj")):
            break
        owner.phrases.append(Phrase(between[start - 1].text, [subject]))
        subject, start = owner, start - 2
    clause.subjects = [subject]
    while (
        start >= 2
        and between[start - 1].text in ("and", ",")
        and isinstance(other := between[start - 2], Mention)
    ):
        fronted = (
            start >= 3
            and is_word(between[start - 3], "preposition", "subordinator")
            and between[start - 1].text == ","
        )
        listed = between[start - 1].text == "and" or len(clause.subjects) > 1
        if fronted or not listed or not (first or other.token.dep_.startswith("nsubj")):
            break
        clause.subjects.insert(0, other)
        start -= 2
    clause.shared = start == 0 and not first
    del between[start:]


def _event(clause: _Clause, earlier: list[Event], before: _Clause | None, words: Words) -> Event:
    particle = next((chunk.text for chunk in clause.tail[:3] if is_word(chunk, "preposition")), "")
    lemma = lemma_of(clause.verb, words, particle)
    links = [word.text for word in clause.links if word.kind != "comma" and word.kind != "stop"]
    event = Event(lemma, lemma, clause.verb.token, agents=list(clause.subjects))
    event.link = next((word for word in reversed(links) if word not in grammar.ADVERBS), "")
    event.adverbs = [word.text for word in clause.links + clause.helpers if word.kind == "adverb"]
    event.negated = any(word.kind == "negation" for word in clause.helpers) or bool(
        {"almost", "nearly"} & {*event.adverbs}
    )
    gerund = clause.verb.text.endswith("ing") and clause.verb.text != lemma
    be = clause.has(*grammar.FORMS_OF_BE, "'s", "got", "get", "gets")
    event.ongoing = gerund and event.link not in ("after", "by")
    event.passive = be and not gerund and lemma != "be"
    event.earlier = clause.has("had", "has", "have", "having", "'ve") and not clause.has("to")
    if clause.has("can", "ca", "could"):
        event.mode = "unable" if event.negated else "intended"
    elif any(word.kind == "modal" for word in clause.helpers):
        event.mode = "unable" if event.negated and clause.has("would", "wo") else "intended"
    if event.link in _UNREAL_LINKS or "tomorrow" in event.adverbs:
        event.mode = "intended"
    attach_arguments(event, clause.tail, words)

    if clause.antecedent:
        _relate(event, clause)
        host = earlier[-1] if earlier else None
        # In "put the shirt that he wore in the wash", the last phrase goes with the main verb.
        if (
            host
            and clause.antecedent in host.patients
            and not host.phrases
            and clause.subjects
            and not clause.has("had", "has", "have")
        ):
            host.phrases, event.phrases = event.phrases[-1:], event.phrases[:-1]
    elif earlier and before:
        _continue(event, clause, earlier, before, gerund, words)
    if event.passive:
        by = next((p for p in event.phrases if p.preposition == "by"), None)
        event.phrases = [phrase for phrase in event.phrases if phrase is not by]
        event.agents, event.patients = by.mentions if by else [], event.patients or event.agents
    if any(mention.noun in ("nobody", "no one") for mention in event.agents):
        event.negated = True
    return event


def _relate(event: Event, clause: _Clause) -> None:
    """Put a relative clause's noun in the role that it leaves empty."""
    noun = [clause.antecedent] if clause.antecedent else []
    if not event.agents:
        event.agents = noun
        event.passive = event.passive or not clause.links
        event.earlier = event.earlier or not clause.links
    elif event.link != "where":
        event.earlier = True
        event.patients = event.patients or noun


def _continue(
    event: Event, clause: _Clause, earlier: list[Event], before: _Clause, gerund: bool, words: Words
) -> None:
    """Take from the clause before what this one leaves unsaid, and whether it really happens."""
    last = earlier[-1]
    infinitive = clause.has("to")
    subjectless = not event.agents
    if subjectless:
        peer = last
        if not infinitive and not gerund:  # a finite verb continues the main clause
            while peer.governor and (peer.token.tag_ != "VB" or event.token.tag_ != "VB"):
                peer = peer.governor
            if peer.earlier and len(earlier) > 1 and not before.has("had", "has", "have"):
                peer = earlier[-2]
        event.agents = list(peer.patients if peer.passive and not peer.agents else peer.agents)
        if (
            event.link in ("and", "or", "", "then")
            and not infinitive
            and not clause.helpers[len(event.adverbs) :]
        ):
            if event.token.tag_ == peer.token.tag_ or peer.passive:
                event.mode, event.earlier, event.governor = peer.mode, peer.earlier, peer.governor
                event.negated = event.negated or (peer.negated and event.link == "or")
            if peer.passive and not event.patients and clause.verb.participle and event.token.tag_ != "VBD":
                event.passive, event.agents = True, list(peer.patients)
    completes = not event.link or event.link == "that"
    if not (infinitive or (completes and (not subjectless or gerund or not before.tail))) or any(
        word.kind in ("comma", "stop") for word in clause.links
    ):
        for other in earlier:  # "Before leaving, Ann locked it"
            if not other.agents and not other.passive and other.link:
                other.agents = list(event.agents)
        if earlier[0].link in ("if", "unless"):
            event.mode = "intended"
        return

    event.governor, head = last, last.lemma
    idiom = f"{head} to {event.lemma}" if infinitive else f"{head} {clause.verb.text}"
    if subjectless and not last.phrases and words.is_verb(idiom):  # "went to sleep", "stopped working"
        event.verb, event.patients, event.ongoing = idiom, event.patients or last.patients, False
        event.mode, event.negated, event.link = last.mode, last.negated, last.link
        if event.phrases and words.is_verb(f"{idiom} {event.phrases[0].preposition}"):  # "let go of it"
            event.patients = event.phrases.pop(0).mentions
        earlier.pop()
        return
    direct = not last.patients and not last.phrases and not last.particle
    people = all(m.name or m.pronoun or words.is_a(m.noun, "person") for m in last.patients)
    if infinitive and last.patients and people and head in grammar.INTENDING_VERBS:
        event.agents = list(last.patients)
    if head == "use" and last.patients and infinitive:
        event.phrases.append(Phrase("using", last.patients))
    elif direct and subjectless and head in grammar.ASPECT_VERBS:
        event.ongoing = True
    elif direct and subjectless and head in grammar.SUCCESS_VERBS or "able" in last.states:
        event.ongoing = False
    elif head in grammar.TRYING_VERBS:
        event.mode = "tried"
    elif "unable" in last.states:
        event.mode, event.negated = "unable", True
    elif direct and subjectless and head in grammar.REFUSING_VERBS and (gerund or head != "stop"):
        event.negated = True
    elif direct and infinitive and head in ("decide", "choose", "have"):
        event.mode = "purpose"
    elif head in grammar.INTENDING_VERBS and (infinitive or head not in ("know", "learn", "feel", "have")):
        event.mode = "intended"
    elif infinitive:
        event.mode = "intended" if head == "be" or last.ongoing and head == "go" else "purpose"
    if last.mode != "actual":
        event.mode = last.mode
    if last.negated and (infinitive or gerund):
        event.negated = not event.negated
        event.mode = "unable" if "able" in last.states else event.mode


def _share_object(event: Event, following: Event) -> None:
    """In "washed and peeled a banana", the first verb has the second one's object."""
    bare = not event.patients and not event.phrases and not event.states and not event.particle
    joined = following.link in ("and", "or", "") and not following.governor and not following.passive
    if (
        bare
        and joined
        and not following.particle
        and event.lemma not in grammar.LINKING_VERBS | grammar.INTRANSITIVE_VERBS
        and event.verb == event.lemma
    ):
        event.patients = following.patients


def _only_grammar(event: Event, events: list[Event]) -> bool:
    """As "began" in "began to cut", which adds nothing to the cutting."""
    helpers = grammar.ASPECT_VERBS | grammar.SUCCESS_VERBS | grammar.TRYING_VERBS | grammar.REFUSING_VERBS
    bare = not event.patients and not event.phrases and not event.particle
    light = (
        event.lemma in helpers
        or event.lemma in ("let", "make", "have")
        or (event.lemma == "go" and event.ongoing)
    )
    return bare and light and any(other.governor is event for other in events)


def _in_time_order(events: list[Event]) -> list[Event]:
    ordered: list[Event] = []
    for event in events:
        if ordered and (
            event.link in ("after", "once", "because", "since", "by")
            or (event.earlier and not ordered[-1].earlier)
        ):
            ordered.insert(-1, event)
        elif len(ordered) == 1 and ordered[0].link == "before":
            ordered.insert(0, event)
        else:
            ordered.append(event)
    return ordered
