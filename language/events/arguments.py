"""What follows a verb: its particle, objects, prepositional phrases and resulting states."""

from ..inflection import Words
from ..prepositions import PARTICLES, PLACEMENTS
from . import grammar
from .chunks import Chunk
from .records import Event, Mention, Phrase
from .tagging import Word

_TIMES = frozenset(
    "time day night morning afternoon evening hour minute second week month year while moment way monday tuesday wednesday thursday friday saturday sunday weekend noon midnight dawn".split()
)


_PLAIN_WITH_SOURCE = ("throw", "toss", "put", "turn", "push", "carry", "pour", "dump", "drink", "eat", "move")
"""Their "out" and "off" make another verb: to throw a ball out of the window is not to throw it out."""


def is_word(chunk: Chunk | None, *kinds: str) -> bool:
    return isinstance(chunk, Word) and chunk.kind in kinds


def attach_arguments(event: Event, tail: list[Chunk], words: Words) -> None:
    particles: list[str] = []
    filling: list[Mention] | None = event.patients
    joined = True
    for at, chunk in enumerate(tail):
        following = tail[at + 1] if tail[at + 1 :] else None
        if isinstance(chunk, Mention):
            if chunk.noun in _TIMES and (event.patients or event.phrases or chunk.determiner != "the"):
                if event.phrases and not event.phrases[-1].mentions:
                    event.phrases.pop()
                continue
            if (
                chunk.noun == "all"
                and is_word(following, "preposition")
                and following
                and following.text in ("over", "around")
            ):
                continue
            if chunk.noun.endswith(("self", "selves")) and not joined:  # "ate it herself"
                continue
            if filling is event.patients and event.patients and not joined:  # "gave Ann the cup"
                if chunk.noun == "home":
                    event.phrases.append(Phrase("to", [chunk]))
                    continue
                event.phrases.append(Phrase("to", list(event.patients)))
                event.patients.clear()
            elif not joined or filling is None:
                filling = event.patients if not event.patients else None
            if filling is not None:
                filling.append(chunk)
            joined = False
        elif chunk.kind in ("coordinator", "comma"):
            joined = chunk.text != "but"
            # "put the cup on the shelf and the plate in the sink": the plate is a second object
            if (
                event.phrases
                and event.patients
                and is_word(tail[at + 2] if tail[at + 2 :] else None, "preposition")
                and isinstance(following, Mention)
                and tail[at + 2].text != "with"
                and isinstance(tail[at + 3] if tail[at + 3 :] else None, Mention)
                and filling is not event.patients
                and tail[at + 2].text in (event.phrases[-1].preposition, "in", "on")
            ):
                following.phrases.append(
                    Phrase(tail[at + 2].text, [m for m in tail[at + 3 : at + 4] if isinstance(m, Mention)])
                )
                event.patients.append(following)
                break
        elif chunk.kind in ("preposition", "subordinator"):
            if isinstance(following, Mention) and not _is_particle(event, chunk, following, particles, words):
                filling, joined = [], True
                event.phrases.append(Phrase(chunk.text, filling))
            else:
                particles.append(chunk.text)
        elif chunk.kind == "adjective":
            event.states.append(chunk.text)
        elif chunk.kind == "negation":
            event.negated = event.negated or not (event.patients or event.states or event.phrases)
            if event.patients:
                break
        elif chunk.text == "back":
            particles.append("back")
        elif chunk.text in grammar.DIRECTIONS:
            event.phrases.append(Phrase("to", [Mention(chunk.text, chunk.text, chunk.token)]))
        elif chunk.kind == "adverb":
            event.adverbs.append(chunk.text)
    event.phrases = [phrase for phrase in event.phrases if phrase.mentions]
    _nest_contents(event)
    _name_the_verb(event, particles, words)


def _nest_contents(event: Event) -> None:
    """In "a pot with an apple in it", the last two phrases describe the pot."""
    for at in range(len(event.phrases) - 2, -1, -1):
        first, *second = event.phrases[at : at + 2]
        holders = event.phrases[at - 1].mentions if at else event.patients
        if (
            second
            and holders
            and first.preposition == "with"
            and second[0].preposition in PLACEMENTS
            and second[0].mentions[0].noun in ("it", "them")
        ):
            holders[-1].phrases.append(Phrase(f"with {PLACEMENTS[second[0].preposition]}", first.mentions))
            del event.phrases[at : at + 2]


def _is_particle(event: Event, word: Word, noun: Mention, particles: list[str], words: Words) -> bool:
    """Whether the word before a noun phrase goes with the verb, as in "turned on the tap"."""
    if event.patients or event.phrases or event.lemma == "be" or event.passive or {*particles} - {"back"}:
        return False
    if (
        word.text in ("off", "down", "over", "through", "around")
        and any(words.is_a(noun.noun, kind) for kind in ("surface", "fixture", "structure", "landform"))
        and not any(words.is_a(agent.noun, "person") or agent.name or agent.pronoun for agent in event.agents)
        and event.agents
    ):
        return False  # "the apple rolled off the counter"
    if words.is_verb(f"{event.lemma} {word.text}"):
        return word.text in PARTICLES
    return (
        word.text in ("up", "down", "out", "away", "apart", "together")
        and not words.is_a(noun.noun, "place")
        or (word.text == "off" and word.token.dep_ == "prt")
    )


def _take_idiom(event: Event, words: Words) -> bool:
    """Make a bare noun part of the verb where the store knows them together: "go to bed", "catch fire"."""
    for phrase in (Phrase("", event.patients), *event.phrases):
        for noun in phrase.mentions[:1]:
            idiom = " ".join(filter(None, (event.lemma, phrase.preposition, noun.text.lower())))
            if not event.particle and not noun.pronoun and words.is_verb(idiom):
                event.verb = idiom
                event.phrases = [other for other in event.phrases if other is not phrase]
                event.patients = event.patients if phrase.preposition else []
                return True
    return False


def _name_the_verb(event: Event, particles: list[str], words: Words) -> None:
    if event.lemma == "be":
        event.states += [word for word in particles if word != "back"]
        return
    if "back" in particles and (particles[1:] or event.phrases):
        event.adverbs.append("back")
    event.particle = next((word for word in particles if word != "back"), "back" * bool(particles))
    results = [state for state in event.states if words.is_verb(f"{event.lemma} {state}")]
    if not event.particle and results:
        event.particle = results[0]
    spellings = (" ".join((event.lemma, *particles)), f"{event.lemma} {event.particle}")
    if event.particle:
        event.verb = next(filter(words.is_verb, spellings[not particles[1:] :]), event.verb)
    if _take_idiom(event, words):
        return
    if event.phrases and event.patients and not event.particle:  # "knocked the cup off the table"
        particle = {"off": "off", "off of": "off", "out of": "out", "out": "out"}.get(
            event.phrases[0].preposition
        )
        if particle and words.is_verb(f"{event.lemma} {particle}") and event.lemma not in _PLAIN_WITH_SOURCE:
            event.verb = f"{event.lemma} {particle}"
    inanimate = any(
        words.is_a(agent.noun, "artifact") or words.is_a(agent.noun, "food") for agent in event.agents
    )
    if (
        event.phrases
        and not event.patients
        and not event.passive
        and not (inanimate and event.phrases[0].preposition in PARTICLES)
        and event.phrases[0].mentions[0].noun not in {*grammar.PORTIONS, "half", "two", "bit"}
    ):
        first = next(
            (p for p in event.phrases if p.preposition == "for" and words.is_verb(f"{event.lemma} for")),
            event.phrases[0],
        )
        stems = (
            f"{event.lemma} {event.particle}".strip(),
            event.lemma if first.preposition == "for" else event.verb,
        )
        if verb := next((v for stem in stems if words.is_verb(v := f"{stem} {first.preposition}")), ""):
            event.verb, event.particle = verb, event.particle or first.preposition
            event.patients, event.phrases = first.mentions, [p for p in event.phrases if p is not first]
    if (
        event.lemma in grammar.LINKING_VERBS
        and event.states
        and not event.patients
        and event.verb == event.lemma
    ):
        event.verb = "be"
        event.adverbs += ["now"] * (event.lemma in ("become", "get", "grow", "turn", "go", "come"))
