"""Clauses into events: what each takes from the one before, whether it happens, and in what order."""

from ..lexicon import Words
from ..lexicon.function_words import ADVERBS, FORMS_OF_BE, FORMS_OF_GET, FORMS_OF_HAVE, SUBORDINATORS
from ..lexicon.prepositions import PLACEMENTS
from .arguments import attach_arguments, can_act
from .chunks import Chunk, is_word
from .clauses import Clause, clauses_of
from .expletives import mark_expletives
from .modality import govern, mark_unreal, only_grammar
from .records import Event, Mention, Phrase
from .tagging import lemma_of

_UNREAL_LINKS = (
    "if",
    "unless",
    "whether",
    "how",
    "what",
    "why",
    "without",
    "instead of",
    "about",
    "for",
    "of",
)
_BACKWARD_LINKS = ("after", "once", "because", "since", "by")


def events_of(chunks: list[Chunk], words: Words) -> list[Event]:
    events: list[Event] = []
    before = None
    for clause in clauses_of(chunks, words):
        event = _event(clause, words)
        if clause.antecedent:
            _relate(event, clause, events[-1] if events else None, words)
        elif before and events and not clause.existential:
            _continue(event, clause, events, before, words)
        event.imperative |= _is_command(event, clause)
        _turn_passive(event, words)
        if before and events and not before.tail and not clause.subjects:
            _share_object(events[-1], event, words)
        _place_inside(event, events, words)
        events.append(event)
        before = clause
    mark_unreal(events, words, asks=bool(chunks) and chunks[-1].text == "?")
    mark_expletives(events, words)
    governors = {event.governor for event in events}
    return _in_time_order(
        [event for event in events if event not in governors or not only_grammar(event, words)]
    )


def _event(clause: Clause, words: Words) -> Event:
    verb = clause.verb
    lemma = lemma_of(verb, words, next((c.text for c in clause.tail[:3] if is_word(c, "preposition")), ""))
    event = Event(lemma, lemma, verb.token, agents=list(clause.subjects))
    links = (word.text for word in reversed(clause.links) if word.kind not in ("comma", "stop"))
    event.link = next((text for text in links if text not in ADVERBS), "")
    event.adverbs = [word.text for word in clause.links + clause.helpers if word.kind == "adverb"]
    denied = any(word.kind == "negation" for word in clause.helpers) or clause.has("almost", "nearly")
    event.negated = denied or any(mention.noun == "nobody" for mention in event.agents)
    if len(event.agents) > 1 and event.agents[0].text.lower().startswith("neither "):
        event.negated, event.agents[0].quantity = True, ""
    gerund = _is_gerund(event, clause)
    event.ongoing = gerund and event.link not in ("after", "by")
    has_object = bool(clause.tail) and isinstance(clause.tail[0], Mention) and clause.has("'s")
    event.passive = (
        clause.has(*FORMS_OF_BE, *FORMS_OF_GET, "'s") and not gerund and lemma != "be" and not has_object
    )
    event.earlier = clause.has(*FORMS_OF_HAVE) and not clause.has("to")
    if any(word.kind == "modal" for word in clause.helpers):
        event.mode = (
            "unable" if event.negated and clause.has("can", "ca", "could", "would", "wo") else "intended"
        )
    if event.link in _UNREAL_LINKS or "tomorrow" in event.adverbs:
        event.mode = "intended"
    attach_arguments(event, clause.tail, words)
    event.phrases += clause.fronted
    if event.passive and verb.text in ("gone", "left") and not event.patients:
        remains = clause.antecedent and not event.phrases  # "the bread that was left"
        if verb.text == "gone" or remains or any(mention.quantity == "no" for mention in event.agents):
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


def _turn_passive(event: Event, words: Words) -> None:
    if event.passive:
        by = next((phrase for phrase in reversed(event.phrases) if phrase.preposition == "by"), None)
        if by and event.phrases == [by] and words.in_class(event.lemma, "verb", "setting"):
            actor = by.mentions[0]  # "was placed by the box"
            by = by if can_act(actor, words) or not words.is_a(actor.noun, "artifact") else None
        event.phrases = [phrase for phrase in event.phrases if phrase is not by]
        event.agents, event.patients = by.mentions if by else [], event.patients or event.agents


def _relate(event: Event, clause: Clause, host: Event | None, words: Words) -> None:
    """Put a relative clause's noun in the role that it leaves empty."""
    noun = [clause.antecedent] if clause.antecedent else []
    event.relative, has_subject = True, bool(event.agents)
    # In "put the shirt that he wore in the wash", the last phrase goes with the main verb.
    if host and noun[0] in host.patients and not host.phrases and event.link != "where":
        spare = len(event.phrases) + len(event.patients) > 1 and words.in_class(host.lemma, "verb", "placing")
        if spare or (has_subject and not event.earlier):
            host.phrases, event.phrases = event.phrases[-1:], event.phrases[:-1]
    if not has_subject:
        event.agents = noun
        event.passive, event.earlier = event.passive or not clause.links, event.earlier or not clause.links
        # "The pen that has no cap" is so before anything is done to it.
        lasting = event.lemma in ("be", "have") or words.in_class(event.lemma, "verb", "resting")
        event.earlier |= lasting and not any(word.kind == "comma" for word in clause.links)
    elif event.link != "where":
        event.earlier, event.patients = True, event.patients or noun


def _continue(event: Event, clause: Clause, earlier: list[Event], before: Clause, words: Words) -> None:
    last, infinitive, gerund = earlier[-1], clause.has("to"), _is_gerund(event, clause)
    subjectless = not event.agents
    commands = [other for other in earlier[-8:] if other.imperative and not other.governor] * clause.command
    if commands:
        _inherit(event, clause, commands[-1])
    elif subjectless and not (clause.command and earlier[0].link in SUBORDINATORS):
        _inherit(event, clause, last if infinitive or gerund else _main_clause(event, earlier, before))
    completes = event.link in ("", "that") and (not subjectless or gerund or not before.tail)
    particle_first = gerund and event.link == "up" and not before.tail  # "ended up leaving"
    if not (infinitive or completes or particle_first) or any(
        word.kind in ("comma", "stop") for word in clause.links
    ):
        for other in earlier[-4:]:  # "Before leaving, Ann locked it"
            bare = not (other.agents or other.passive or other.imperative)
            if bare and (other.link or other.token.tag_ in ("VBG", "VBN")):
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
    if only_participle and words.in_class(last.lemma, "verb", "depictive"):
        _as_state(event, clause.verb.text)  # "found the door locked"
    govern(last, event, infinitive, gerund, subjectless, words)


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
    relative = peer.earlier and len(earlier) > 1 and not before.has(*FORMS_OF_HAVE)
    return earlier[-2] if relative else peer


def _inherit(event: Event, clause: Clause, peer: Event) -> None:
    event.agents = list(peer.patients if peer.passive and not peer.agents else peer.agents)
    if event.link not in ("and", "or", "nor", "", "then") or any(
        word.kind != "adverb" for word in clause.helpers
    ):
        return
    if event.token.tag_ == peer.token.tag_ or peer.passive:
        event.mode, event.earlier, event.governor = peer.mode, peer.earlier, peer.governor
        event.negated = event.negated or (peer.negated and event.link in ("or", "nor"))
    if peer.passive and not event.patients and clause.verb.participle and event.token.tag_ != "VBD":
        event.passive, event.agents = True, list(peer.patients)
    elif peer.lemma == "be" and peer.token.tag_ in ("VBZ", "VBP") and event.link == "and":
        # In "is closed and unplugged" a past tense would not go with the present.
        event.passive |= clause.verb.participle and not event.patients


def _merge(first: Event, second: Event, idiom: str, words: Words) -> bool:
    """Make one verb of two that the store knows together: "went to sleep", "let go of"."""
    longer = f"{idiom} {second.phrases[0].preposition}" if second.phrases else ""
    if not words.is_verb(idiom) and not words.is_verb(longer):
        return False
    second.verb, second.patients = idiom, first.patients + second.patients
    if words.is_verb(longer):
        second.verb, second.patients = longer, second.phrases.pop(0).mentions
    second.mode, second.negated, second.link, second.ongoing = first.mode, first.negated, first.link, False
    second.imperative = first.imperative
    return True


def _share_object(event: Event, following: Event, words: Words) -> None:
    """In "washed and peeled a banana", the first verb has the second one's object."""
    joined = following.link in ("and", "or", "") and not (
        following.governor or following.passive or following.particle
    )
    objectless = {"linking", "intransitive"}.intersection(words.features(event.lemma, "verb", "class"))
    bare = event.verb == event.lemma and not (event.patients or event.phrases or objectless)
    if joined and bare and event.link != "once" and event.agents == following.agents:
        event.patients = following.patients


def _place_inside(event: Event, earlier: list[Event], words: Words) -> None:
    """In "open the fridge and put the milk inside", the place is the container named before."""
    inside = PLACEMENTS.get(event.particle) == "in" and words.in_class(event.lemma, "verb", "placing")
    if inside and event.patients and not any(p.preposition in PLACEMENTS for p in event.phrases):
        named = (thing for other in reversed(earlier[-4:]) for thing in other.patients)
        others = (thing for thing in named if thing.noun != event.patients[0].noun)
        holder = next(others, None)
        if holder and all(words.is_a(holder.noun, kind) for kind in ("closable", "container")):
            event.phrases.insert(0, Phrase("in", [holder]))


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
