"""Clauses into events: what each takes from the one before, whether it happens, and in what order."""

from itertools import pairwise

from ..inflection import Words
from . import grammar
from .arguments import attach_arguments
from .chunks import Chunk, is_word
from .clauses import Clause, clauses_of
from .records import Event, Mention, Mode, Phrase
from .tagging import lemma_of

_UNREAL_LINKS = ("if", "unless", "whether", "how", "what", "why", "without", "instead of", "about", "for")
_BACKWARD_LINKS = ("after", "once", "because", "since", "by")
_DECIDING = ("decide", "choose", "have")
_FACTIVE = ("know", "learn", "feel", "have")
"""With "to" they report an aim, but with a clause, a fact."""


def events_of(chunks: list[Chunk], words: Words) -> list[Event]:
    events: list[Event] = []
    before = None
    for clause in clauses_of(chunks):
        event = _event(clause, words)
        if clause.antecedent:
            _relate(event, clause, events[-1] if events else None)
        elif before and events and not clause.existential:
            _continue(event, clause, events, before, words)
        event.imperative = _is_command(event, clause)
        _turn_passive(event)
        if events and not clause.subjects:
            _share_object(events[-1], event)
        events.append(event)
        before = clause
    _mark_unreal(events, asks=bool(chunks) and chunks[-1].text == "?")
    governors = {event.governor for event in events}
    return _in_time_order([event for event in events if event not in governors or not _only_grammar(event)])


def _event(clause: Clause, words: Words) -> Event:
    verb = clause.verb
    lemma = lemma_of(verb, words, next((c.text for c in clause.tail[:3] if is_word(c, "preposition")), ""))
    event = Event(lemma, lemma, verb.token, agents=list(clause.subjects))
    links = (word.text for word in reversed(clause.links) if word.kind not in ("comma", "stop"))
    event.link = next((text for text in links if text not in grammar.ADVERBS), "")
    event.adverbs = [word.text for word in clause.links + clause.helpers if word.kind == "adverb"]
    denied = any(word.kind == "negation" for word in clause.helpers) or clause.has("almost", "nearly")
    event.negated = denied or any(mention.noun == "nobody" for mention in event.agents)
    if len(event.agents) > 1 and event.agents[0].text.lower().startswith("neither "):
        event.negated, event.agents[0].quantity = True, ""
    gerund = _is_gerund(event, clause)
    event.ongoing = gerund and event.link not in ("after", "by")
    has_object = bool(clause.tail) and isinstance(clause.tail[0], Mention) and clause.has("'s")
    event.passive = (
        clause.has(*grammar.FORMS_OF_BE, *grammar.FORMS_OF_GET, "'s")
        and not gerund
        and lemma != "be"
        and not has_object
    )
    event.earlier = clause.has(*grammar.FORMS_OF_HAVE) and not clause.has("to")
    if any(word.kind == "modal" for word in clause.helpers):
        event.mode = (
            "unable" if event.negated and clause.has("can", "ca", "could", "would", "wo") else "intended"
        )
    if event.link in _UNREAL_LINKS or "tomorrow" in event.adverbs:
        event.mode = "intended"
    attach_arguments(event, clause.tail, words)
    event.phrases += clause.fronted
    if event.passive and verb.text in ("gone", "left") and not event.patients:
        nothing_left = verb.text == "left" and any(mention.quantity == "no" for mention in event.agents)
        if verb.text == "gone" or nothing_left:
            _as_state(event, verb.text)
    return event


def _is_gerund(event: Event, clause: Clause) -> bool:
    return clause.verb.text.endswith("ing") and clause.verb.text != event.lemma


def _is_command(event: Event, clause: Clause) -> bool:
    unmarked = not (event.agents or event.passive or clause.existential or clause.has("to"))
    return unmarked and clause.verb.text == event.lemma


def _as_state(event: Event, participle: str) -> None:
    event.verb, event.passive, event.earlier = "be", False, False
    event.states.insert(0, participle)


def _turn_passive(event: Event) -> None:
    if event.passive:
        by = next((phrase for phrase in event.phrases if phrase.preposition == "by"), None)
        event.phrases = [phrase for phrase in event.phrases if phrase is not by]
        event.agents, event.patients = by.mentions if by else [], event.patients or event.agents


def _relate(event: Event, clause: Clause, host: Event | None) -> None:
    """Put a relative clause's noun in the role that it leaves empty."""
    noun = [clause.antecedent] if clause.antecedent else []
    if not event.agents:
        event.agents = noun
        event.passive, event.earlier = event.passive or not clause.links, event.earlier or not clause.links
    elif event.link != "where":
        # In "put the shirt that he wore in the wash", the last phrase goes with the main verb.
        if host and noun[0] in host.patients and not host.phrases and not event.earlier:
            host.phrases, event.phrases = event.phrases[-1:], event.phrases[:-1]
        event.earlier, event.patients = True, event.patients or noun


def _continue(event: Event, clause: Clause, earlier: list[Event], before: Clause, words: Words) -> None:
    last, infinitive, gerund = earlier[-1], clause.has("to"), _is_gerund(event, clause)
    subjectless = not event.agents
    if subjectless:
        _inherit(event, clause, last if infinitive or gerund else _main_clause(event, earlier, before))
    completes = event.link in ("", "that") and (not subjectless or gerund or not before.tail)
    particle_first = gerund and event.link == "up" and not before.tail  # "ended up leaving"
    if not (infinitive or completes or particle_first) or any(
        word.kind in ("comma", "stop") for word in clause.links
    ):
        for other in earlier[-4:]:  # "Before leaving, Ann locked it"
            if not other.agents and not other.passive and (other.link or other.token.tag_ in ("VBG", "VBN")):
                other.agents = list(event.agents)
        event.mode = "intended" if earlier[0].link in ("if", "unless") else event.mode
        return
    idiom = f"{last.lemma} to {event.lemma}" if infinitive else f"{last.lemma} {clause.verb.text}"
    placed = any(phrase not in before.fronted for phrase in last.phrases)
    if subjectless and not placed and _merge(last, event, idiom, words):
        earlier.pop()
        return
    event.governor = last
    only_participle = clause.verb.participle and not (
        subjectless or clause.helpers or event.patients or event.link
    )
    if only_participle and last.lemma in ("find", "leave", "keep"):
        _as_state(event, clause.verb.text)  # "found the door locked"
    _govern(last, event, infinitive, gerund, subjectless, words)


def _main_clause(event: Event, earlier: list[Event], before: Clause) -> Event:
    """The clause that a further finite verb continues."""
    peer = earlier[-1]
    while peer.governor and not (
        before.has("to")
        and peer is earlier[-1]
        and event.token.lower_ == event.lemma
        and event.token.tag_ != "VBD"
    ):
        peer = peer.governor
    relative = peer.earlier and len(earlier) > 1 and not before.has(*grammar.FORMS_OF_HAVE)
    return earlier[-2] if relative else peer


def _inherit(event: Event, clause: Clause, peer: Event) -> None:
    event.agents = list(peer.patients if peer.passive and not peer.agents else peer.agents)
    if event.link not in ("and", "or", "", "then") or any(word.kind != "adverb" for word in clause.helpers):
        return
    if event.token.tag_ == peer.token.tag_ or peer.passive:
        event.mode, event.earlier, event.governor = peer.mode, peer.earlier, peer.governor
        event.negated = event.negated or (peer.negated and event.link == "or")
    if peer.passive and not event.patients and clause.verb.participle and event.token.tag_ != "VBD":
        event.passive, event.agents = True, list(peer.patients)


def _merge(first: Event, second: Event, idiom: str, words: Words) -> bool:
    """Make one verb of two that the store knows together: "went to sleep", "let go of"."""
    longer = f"{idiom} {second.phrases[0].preposition}" if second.phrases else ""
    if not words.is_verb(idiom) and not words.is_verb(longer):
        return False
    second.verb, second.patients = idiom, first.patients + second.patients
    if words.is_verb(longer):
        second.verb, second.patients = longer, second.phrases.pop(0).mentions
    second.mode, second.negated, second.link, second.ongoing = first.mode, first.negated, first.link, False
    return True


def _govern(
    head: Event, event: Event, infinitive: bool, gerund: bool, subjectless: bool, words: Words
) -> None:
    """What "began to", "wanted to", "used it to" and their like say about the event."""
    verb = head.lemma
    bare = not head.patients and not head.phrases and not head.particle
    direct = bare and subjectless
    people = all(m.name or m.pronoun or words.is_a(m.noun, "person") for m in head.patients)
    if infinitive and head.patients and people and verb in grammar.INTENDING_VERBS:  # "asked Tom to go"
        event.agents = list(head.patients)
    if verb == "cause" and head.patients and infinitive:
        event.agents = list(head.patients)
    elif verb == "use" and head.patients and infinitive:
        event.phrases.append(Phrase("using", head.patients))
    elif direct and verb in grammar.ASPECT_VERBS:
        event.ongoing = True
    elif (direct and verb in grammar.SUCCESS_VERBS) or "able" in head.states:
        event.ongoing = False
    elif "unable" in head.states:
        event.mode, event.negated = "unable", True
    elif direct and verb in grammar.REFUSING_VERBS and (gerund or verb != "stop"):
        event.negated = True
    else:
        event.mode = _mode_under(head, infinitive, bare) or event.mode
    event.mode = event.mode if head.mode == "actual" else head.mode
    if head.negated and (infinitive or gerund):
        event.negated = not event.negated
        event.mode = "unable" if "able" in head.states else event.mode


def _mode_under(head: Event, infinitive: bool, bare: bool) -> Mode | None:
    verb = head.lemma
    if verb in grammar.TRYING_VERBS:
        return "tried"
    if bare and infinitive and verb in _DECIDING:
        return "purpose"
    if verb in grammar.INTENDING_VERBS and (infinitive or verb not in _FACTIVE):
        return "intended"
    if infinitive:
        return "intended" if verb == "be" or (head.ongoing and verb == "go") else "purpose"
    return None


def _share_object(event: Event, following: Event) -> None:
    """In "washed and peeled a banana", the first verb has the second one's object."""
    bare = (
        not (event.patients or event.phrases or event.states or event.particle) and event.verb == event.lemma
    )
    joined = following.link in ("and", "or", "") and not (
        following.governor or following.passive or following.particle
    )
    if bare and joined and event.lemma not in grammar.LINKING_VERBS | grammar.INTRANSITIVE_VERBS:
        event.patients = following.patients


def _mark_unreal(events: list[Event], asks: bool) -> None:
    """Questions, alternatives and what people say in quotation marks are not the story's own word."""
    for first, second in pairwise(events):
        if second.link == "or" and not first.negated:
            first.mode = second.mode = "intended"
    quotes = [token.i for token in events[0].token.doc if token.text in '"\u201c\u201d'] if events else []
    for event in events:
        if asks or sum(at < event.token.i for at in quotes) % 2:
            event.mode = "intended"


def _only_grammar(event: Event) -> bool:
    """As "began" in "began to cut", which adds nothing to the cutting."""
    light = event.lemma in {*grammar.LIGHT_VERBS, "let", "make", "have"} or (
        event.lemma == "go" and event.ongoing
    )
    return light and not (event.patients or event.phrases or event.particle)


def _in_time_order(events: list[Event]) -> list[Event]:
    ordered: list[Event] = []
    for event in events:
        if ordered and (event.link in _BACKWARD_LINKS or (event.earlier and not ordered[-1].earlier)):
            ordered.insert(-1, event)
        elif len(ordered) == 1 and ordered[0].link == "before":
            ordered.insert(0, event)
        else:
            ordered.append(event)
    return ordered
