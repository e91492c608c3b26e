"""What follows a verb: its particle, objects, prepositional phrases and resulting states."""

from dataclasses import replace

from ..lexicon import Words
from ..lexicon.function_words import PLACE_ADVERBS, REFLEXIVES
from ..lexicon.prepositions import PARTICLES, PLACEMENTS
from .chunks import Chunk
from .records import Event, Mention, Phrase
from .time import names_a_time
from .word import Word

_ONLY_PARTICLES = ("up", "down", "out", "away", "apart", "together")
_SOURCE_PARTICLES = {"off": "off", "off of": "off", "out of": "out", "out": "out"}


def attach_arguments(event: Event, tail: list[Chunk], words: Words) -> None:
    particles: list[str] = []
    filling: list[Mention] | None = event.patients
    joined = True  # the next noun phrase goes where the last one went
    for at, chunk in enumerate(tail):
        following = tail[at + 1] if at + 1 < len(tail) else None
        if isinstance(chunk, Mention):
            if not _take_time(event, chunk, words) and not _is_emphatic(chunk, following, joined):
                filling, joined = _add(event, chunk, filling, joined, words), False
        elif chunk.kind in ("coordinator", "comma"):
            joined = chunk.text != "but"
            if filling is not event.patients and _add_second_object(event, tail[at + 1 : at + 4]):
                break
        elif chunk.kind in ("preposition", "subordinator"):
            if isinstance(following, Mention) and not _is_particle(event, chunk, following, particles, words):
                filling, joined = [], True
                event.phrases.append(Phrase(chunk.text, filling))
            else:
                particles.append(chunk.text)
        elif chunk.kind == "negation":
            if event.patients:  # "took the apple, not the pear"
                break
            event.negated = event.negated or not (event.states or event.phrases)
        elif chunk.kind == "adjective":
            event.states.append(chunk.text)
        elif chunk.text == "back":
            particles.append("back")
        elif chunk.text in PLACE_ADVERBS:
            event.phrases.append(Phrase("to", [Mention(chunk.text, chunk.text, chunk.token)]))
        elif chunk.kind == "adverb":
            event.adverbs.append(chunk.text)
    event.phrases = [phrase for phrase in event.phrases if phrase.mentions]
    for phrase in event.phrases:
        phrase.vague = words.in_class(phrase.mentions[0].noun.rpartition(" ")[2], "noun", "region")
    _nest_exceptions(event)
    _list_the_counted(event)
    _name_the_verb(event, particles, words)


def _take_time(event: Event, mention: Mention, words: Words) -> bool:
    """As in "the next day" and "for an hour"; but one can "enjoy the day"."""
    waits = bool(event.phrases) and not event.phrases[-1].mentions
    preposition = event.phrases[-1].preposition if waits else ""
    is_object = not (event.patients or event.phrases) and mention.determiner == "the"
    if is_object or not names_a_time(preposition, mention, words):
        return False
    event.times.append(f"{preposition} {mention.text}".strip())
    return True


def _is_emphatic(mention: Mention, following: Chunk | None, joined: bool) -> bool:
    """As in "all over the floor" and "ate it herself"."""
    if mention.noun == "all":
        return following is not None and following.text in ("over", "around")
    return mention.noun in REFLEXIVES and not joined


def _add(
    event: Event, mention: Mention, filling: list[Mention] | None, joined: bool, words: Words
) -> list[Mention] | None:
    """Put a noun phrase where it belongs, and return that list."""
    if filling is event.patients and event.patients and not joined:
        if not (words.in_class(event.lemma, "verb", "ditransitive") or can_act(event.patients[0], words)):
            if not (mention.determiner or mention.owner or mention.pronoun or mention.name):
                first, event.patients[-1] = event.patients[-1], mention  # "the heart shaped box"
                mention.modifiers = (*first.modifiers, first.noun, *mention.modifiers)
                mention.determiner, mention.owner = first.determiner, first.owner
                mention.text = f"{first.text} {mention.text}"
            return None
        event.phrases.append(Phrase("to", list(event.patients)))  # "gave Ann the cup"
        event.patients.clear()
    elif not joined or filling is None:
        filling = None if event.patients else event.patients
    if filling is not None:
        filling.append(mention)
    return filling


def can_act(mention: Mention, words: Words) -> bool:
    named = mention.name or mention.pronoun
    return named or any(words.is_a(mention.noun, kind) for kind in ("person", "animal"))


def _add_second_object(event: Event, rest: list[Chunk]) -> bool:
    """In "put the cup on the shelf and the plate in the sink", the plate has a place of its own."""
    match rest:
        case [Mention() as thing, Word(text, "preposition"), Mention() as where] if (
            event.patients and event.phrases
        ):
            last = event.phrases[-1].preposition
            if text != "with" and (text == last or (text in ("in", "on") and last in PLACEMENTS)):
                thing.phrases.append(Phrase(text, [where]))
                event.patients.append(thing)
                return True
    return False


def _nest_exceptions(event: Event) -> None:
    """In "put all the cups away except the red one", the exception is to the cups."""
    if whole := event.patients or event.agents:
        whole[-1].phrases += [phrase for phrase in event.phrases if phrase.preposition == "except"]
        event.phrases = [phrase for phrase in event.phrases if phrase.preposition != "except"]


def _list_the_counted(event: Event) -> None:
    """In "two mugs on the table, a red one and a green one", the ones are the mugs."""
    if len(event.patients) != 1 or not (counted := event.patients[0]).quantity.isdigit():
        return
    listed = event.phrases[-1].mentions[1:] if event.phrases else []
    if listed and all(each.noun == "one" and each.modifiers for each in listed):
        del event.phrases[-1].mentions[1:]
        event.patients = [replace(each, noun=counted.noun, pronoun=False) for each in listed]


def _is_particle(event: Event, word: Word, noun: Mention, particles: list[str], words: Words) -> bool:
    """Whether the word before a noun phrase goes with the verb, as in "turned on the tap"."""
    if word.text in (*_ONLY_PARTICLES, "off", "round") and names_a_time("", noun, words):
        return True  # "picked it up the next day"
    if event.patients or event.phrases or event.lemma == "be" or event.passive or {*particles} - {"back"}:
        return False
    if _is_path(event, word.text, noun, words):
        return False
    if words.is_verb(f"{event.lemma} {word.text}"):
        return word.text in PARTICLES
    if word.text == "off":
        return word.token.dep_ == "prt"
    return word.text in _ONLY_PARTICLES and not words.is_a(noun.noun, "place")


def _is_path(event: Event, word: str, noun: Mention, words: Words) -> bool:
    """As in "the apple rolled off the counter" and "she ran out the door"."""
    if word == "out":
        return words.is_a(noun.noun, "opening") and words.in_class(event.lemma, "verb", "intransitive")
    ground = any(words.is_a(noun.noun, kind) for kind in ("surface", "fixture", "structure", "landform"))
    return (
        ground
        and word in ("off", "down", "over", "through", "around")
        and _has_thing_as_subject(event, words)
    )


def _has_thing_as_subject(event: Event, words: Words) -> bool:
    return any(
        words.is_a(agent.noun, kind) for agent in event.agents for kind in ("artifact", "food", "substance")
    )


def _name_the_verb(event: Event, particles: list[str], words: Words) -> None:
    proper = [word for word in particles if word != "back"]
    if event.lemma == "be":
        event.states += proper
        return
    if "back" in particles and (proper or event.phrases):
        event.adverbs.append("back")
    results = [state for state in event.states if words.is_verb(f"{event.lemma} {state}")]
    event.particle = next(iter(proper or particles or results), "")
    spellings = [" ".join((event.lemma, *particles))] * (len(particles) > 1) + [
        f"{event.lemma} {event.particle}"
    ]
    event.verb = next(filter(words.is_verb, spellings), event.lemma)
    if _take_deed(event, words) or _take_idiom(event, words):
        return
    if event.phrases and event.patients and not event.particle:  # "knocked the cup off the table"
        phrasal = f"{event.lemma} {_SOURCE_PARTICLES.get(event.phrases[0].preposition)}"
        if words.is_verb(phrasal) and not words.in_class(event.lemma, "verb", "idiomatic with source"):
            event.verb = phrasal
    elif event.phrases and not event.patients and not event.passive:
        _take_preposition(event, words)
    if (
        words.in_class(event.lemma, "verb", "linking")
        and event.states
        and not event.patients
        and event.verb == event.lemma
    ):
        event.verb = "be"
        event.adverbs += ["now"] * (words.in_class(event.lemma, "verb", "becoming"))


def _take_idiom(event: Event, words: Words) -> bool:
    """Make a bare noun part of the verb where the store knows them together: "go to bed", "catch fire"."""
    for phrase in (Phrase("", event.patients), *event.phrases) if not event.particle else ():
        for noun in phrase.mentions[:1]:
            idiom = " ".join(filter(None, (event.lemma, phrase.preposition, noun.text.lower())))
            if not noun.pronoun and words.is_verb(idiom):
                event.verb = idiom
                event.phrases = [other for other in event.phrases if other is not phrase]
                event.patients = event.patients if phrase.preposition else []
                return True
    return False


def _take_deed(event: Event, words: Words) -> bool:
    """To give the pan a scrub is to scrub it."""
    match event.patients, event.phrases:
        case [deed], [Phrase("to", things), *rest] if deed.determiner == "a" and not deed.of:
            after_it = things[0].token.i < deed.token.i and words.in_class(event.verb, "verb", "light")
            if after_it and words.is_verb(deed.noun) and not words.is_noun(deed.noun):
                event.verb = event.lemma = deed.noun
                event.patients, event.phrases = things, rest
                return True
    return False


def _take_preposition(event: Event, words: Words) -> None:
    """Make the object of "look at" or "look around for" the patient, if the store knows that verb."""
    sought = (p for p in event.phrases if p.preposition == "for" and words.is_verb(f"{event.lemma} for"))
    phrase = next(sought, event.phrases[0])
    word, noun = phrase.preposition, phrase.mentions[0]
    definite_source = word == "out of" and bool(noun.determiner or noun.owner)
    moves = (word in PARTICLES or definite_source) and _has_thing_as_subject(event, words)
    result = noun.noun in ("half", "two", "bit") or words.in_class(noun.noun, "noun", "portion")
    if moves or result or _is_path(event, word, noun, words):
        return
    stems = f"{event.lemma} {event.particle}".strip(), event.lemma if word == "for" else event.verb
    if verb := next(filter(words.is_verb, (f"{stem} {word}" for stem in stems)), ""):
        event.verb, event.particle = verb, event.particle or word
        event.patients, event.phrases = phrase.mentions, [p for p in event.phrases if p is not phrase]
