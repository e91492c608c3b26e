"""The states said of a subject, by Gao's patterns: participles, adjectives and prepositional phrases."""

from ...core.vocabulary import CHANGED
from ..inflection import verb_forms
from ..prepositions import PARTICLES, PLACEMENTS
from . import grammar
from .state import State
from .word_list import Match, match_at, noun_states, sense_at

_PLACING = frozenset(
    """put place set lay lie sit rest stand store insert pour add go come keep land position stack
    pile hang drop fall move throw toss slide spill locate deposit tuck pack push pull take fit
    suspend transfer load plant spread apply leave remove dump submerge immerse arrange empty
    squirt flow drip leak exit sprinkle""".split()
)
_LEAVING = ("out", "outside", "off", "from")
_NO_PLACES = frozenset(
    """it them way manner fashion order position direction motion pattern state condition process
    row line circle other another itself middle half size appearance form design group place
    style formation configuration arrangement side length minutes seconds hours time pile stack""".split()
)
_HOLDERS = frozenset(("hand", "hands", "arms", "grasp", "grip", "possession"))
_QUANTITIES = frozenset("many multiple several two three four five six more different separate".split())
_PURPOSES = frozenset(
    "make create allow keep prevent show let put give warn protect reveal form fit use".split()
)
_DETAILED = ("pieces", "color", "shape", "texture", "flavor", "orientation")


def read_predicate(tokens: list[str], owner: str, negated: bool = False) -> list[State]:
    return _Predicate(tokens, owner, negated).read()


class _Predicate:
    def __init__(self, tokens: list[str], owner: str, negated: bool) -> None:
        self.tokens, self.owner, self.negated = tokens, owner, negated
        self.at = 0
        self.states: list[State] = []
        self.ceased = "anymore" in tokens
        self.lessened = self.hedged = self.passive = self.possible = self.has = False
        self.verb = ""
        """The last content verb; empty after a mere "is"."""

    def read(self) -> list[State]:
        while self.at < len(self.tokens):
            self._step(self.tokens[self.at])
        return self.states

    def _step(self, token: str) -> None:
        following = self._token(1)
        if (token == "no" and following in ("longer", "more") and self._token(2)) or (
            token in ("stops", "stopped") and following == "being"
        ):
            self.negated = self.ceased = True
            self.at += 2
        elif token in _LEAVING and self._leaves():
            pass
        elif match := self._match():
            if self._starts_noun_phrase(match):
                self._noun_phrase()
            else:
                self._word(match)
        elif token in grammar.PREPOSITIONS:
            self._prepositional_phrase(token)
        elif token in grammar.DETERMINERS or token in _QUANTITIES - {"more"} or noun_states(token):
            self._noun_phrase()
        else:
            self._function_word(token)
            self.at += 1

    def _match(self) -> Match | None:
        return sense_at(self.tokens, self.at, self.owner) or match_at(self.tokens, self.at)

    def _function_word(self, token: str) -> None:
        if token in grammar.NEGATIONS or token == "cannot":
            self.negated = True
        elif token == "less":
            self.lessened = True
        elif token in grammar.HEDGES:
            self.hedged = True
        elif token in ("can", "could", "may", "might", "able", "ready", "easier", "easy"):
            self.possible = True
        elif token in grammar.AUXILIARIES:
            self.has = token in ("has", "have", "had", "having") or (self.has and token in ("got", "gotten"))
            self.passive = not self.has and token not in ("will", "would", "should", "do", "does", "did")
        elif token in ("up", "down") and (not self.verb or self._verb_is_placing()) and not self.states:
            self._add(State("height", token))
        elif token in grammar.PRONOUNS and self.verb:
            self.owner = "it"
        elif token not in grammar.LINKS and not grammar.is_adverb(token):
            self.verb = token

    def _starts_noun_phrase(self, match: Match) -> bool:
        """As in "is now tiny pieces", "is now slices" and "has more liquid in it"."""
        token = self._token(0)
        if match.length > 1:
            return False
        if token in ("slices", "sticks", "cubes", "quarters", "halves", "shreds") and self.passive:
            return True
        if (
            noun_states(token)
            and (self.has or self.passive)
            and token in ("water", "paste", "powder", "foam", "liquid")
        ):
            return True
        return not match.is_verb and bool(noun_states(self._token(1))) and self._token(1) != token

    def _word(self, match: Match) -> None:
        words = self.tokens[self.at : self.at + match.length]
        self.at += match.length
        states = match.states
        if words[0].startswith("contain") or words[:2] in (["has", "nothing"], ["have", "nothing"]):
            self.at = len(self.tokens)  # the rest is the contents
        elif match.is_verb:
            self.verb = words[0]
            takes_object = self._token(0) in grammar.DETERMINERS or self._token(0) in ("it", "them")
            takes_object |= words[0].endswith("s") and self._is_plain_noun(self._token(0))
            if takes_object and not (self.passive and not words[0].endswith("ing")):
                states = self._object(words, states)
            if self._token(0) == "from" and words[0].startswith(("separat", "seperat", "cut")):
                states = (State("attachment", "detached"),)
        if (
            self._token(0) in ("into", "to")
            and self._token(1)
            and noun_states(self.tokens[-1])
            and states[:1]
            and states[0].attribute == "height"
        ):
            states = ()  # "falls into pieces"
        if words == ["separate"] and self._token(0):
            states = (State("pieces", "many"),) if self._token(0) in ("into", "in") else ()
        for state in states:
            named = state.attribute in _DETAILED and not match.is_verb
            self._add(state._replace(detail=" ".join(words)) if named else state)

    def _is_plain_noun(self, token: str) -> bool:
        is_function_word = token in grammar.PREPOSITIONS or token in PARTICLES or grammar.is_adverb(token)
        return bool(token) and not is_function_word and not match_at([token], 0) and not noun_states(token)

    def _object(self, verb: list[str], states: tuple[State, ...]) -> tuple[State, ...]:
        """An active verb's states are its object's. A particle or a result may follow that."""
        start, end = self.at, grammar.phrase_end(self.tokens, self.at)
        if self.tokens[start] in ("it", "them"):
            end = start + 1
        elif end - start > 2 and (
            self.tokens[end - 1] in ("up", "down", "away") or match_at(self.tokens, end - 1)
        ):
            last = match_at(self.tokens, end - 1)
            end -= not last or not last.is_verb or self.tokens[end - 1] in ("open", "shut", "clean", "dry")
        if self.tokens[start] not in ("its", "their"):  # "loses its shape" is still about the subject
            self.owner = grammar.bare(self.tokens[start:end])
        self.at = end
        phrasal = match_at([*verb, self._token(0)], 0)
        if phrasal and phrasal.length > len(verb) and not self._token(1):
            self.at += 1
            return phrasal.states
        return sense.states if (sense := sense_at(verb, 0, self.owner)) else states

    def _noun_phrase(self) -> None:
        start, end = self.at, max(grammar.phrase_end(self.tokens, self.at), self.at + 1)
        phrase = self.tokens[start:end]
        if self.verb and not self.passive and not self.verb.startswith(("los", "tak", "develop", "gain")):
            if phrase[0] in grammar.DETERMINERS and phrase[0] != "its":  # the object of a verb such as "put"
                verb, self.has = [self.verb], False
                for state in self._object(verb, ()):
                    self._add(state)
                return
        elif self.has and phrase[0] == "its" and len(phrase) > 2:  # "has its skin removed"
            self.at, self.owner = start + 2, f"{self.owner} {phrase[1]}".strip()
            return
        else:
            self._result(phrase)
        self.at = end

    def _result(self, phrase: list[str]) -> bool:
        """What the thing has become: "smaller pieces", "a different color"."""
        detail = grammar.bare(phrase)
        named = [state for token in phrase[-2:] for state in noun_states(token)] if phrase else []
        if phrase and not noun_states(phrase[-1]) and not phrase[-1].endswith(("ed", "ing", "ly")):
            named = []
        if self.has:  # what has liquid in it is not liquid
            named = [state for state in named if state.attribute not in ("solidity", "presence", "mixture")]
        else:
            named = [
                state
                for state in named
                if state.attribute not in ("integrity", "cleanliness") or not self.verb
            ]
        for state in named:
            self._add(state._replace(detail=detail if state.attribute in _DETAILED else ""))
        if named or (
            phrase and phrase[-1] in ("form", "substance", "state", "size", "spot", "surface", "mass")
        ):
            for at, token in enumerate(phrase[:-1]):
                for state in (
                    match.states if (match := match_at(phrase, at)) and token not in _QUANTITIES else ()
                ):
                    if state.attribute != "size" or token.endswith("er") or phrase[-1] == "size":
                        self._add(state)
            return True
        return False

    def _prepositional_phrase(self, preposition: str) -> None:
        self.at += 1
        for filler in ("top", "of"):
            self.at += preposition in ("on", "inside") and self._token(0) == filler
        end = grammar.phrase_end(self.tokens, self.at)
        phrase = self.tokens[self.at : end]
        if preposition == "to" and (not phrase or self._starts_with_verb(phrase)):
            # "begins to melt" tells the outcome; "is cut to fit the box" only tells the purpose
            if self.verb or self.states or self.possible:
                self.at = len(self.tokens)
            return
        if not phrase:
            self._particle(preposition)
        elif (
            preposition in grammar.RESULT_PREPOSITIONS
            and not self._names_a_place(preposition, phrase)
            and self._result(phrase)
        ):
            pass
        elif preposition == "to" and len(phrase) == 1 and match_at(phrase, 0) and not self._verb_is_placing():
            return  # "from raw to cooked"
        elif preposition in ("to", "on", "onto", "by") and self._place_last(preposition, phrase):
            pass
        elif preposition in PLACEMENTS and preposition != "across":
            self._place(PLACEMENTS[preposition], phrase, directed=preposition in ("into", "onto"))
        elif (
            preposition not in ("of", "with", "by", "for", "like", "as", "than", "using", "via", "about")
            and self._verb_is_placing()
        ):
            self._add(State("location", CHANGED))
        self.at = end

    def _names_a_place(self, preposition: str, phrase: list[str]) -> bool:
        """ "In the mixture" is a place, and "into a mixture" a result."""
        return phrase[0] == "the" or (
            preposition == "in" and (phrase[-1] in ("liquid", "mixture", "mix", "fire", "ice", "hole"))
        )

    def _starts_with_verb(self, phrase: list[str]) -> bool:
        if phrase[0] in grammar.DETERMINERS or noun_states(phrase[-1]):
            return False
        match = match_at(phrase, 0)
        after = self._token(len(phrase))
        return (
            bool(match and match.is_verb and not phrase[0].endswith("ed"))
            or after in grammar.DETERMINERS
            or phrase[-1] in grammar.PRONOUNS
            or phrase[0] in _PURPOSES
        )

    def _particle(self, particle: str) -> None:
        if particle == "on" and not self.verb and not self.states:
            self._add(State("running", "on"))
        elif particle in ("in", "inside") and (not self.verb or self._verb_is_placing()):
            self._add(State("location", "in"))

    def _place_last(self, preposition: str, phrase: list[str]) -> bool:
        """Says to what it is attached, or by whom it is held."""
        wanted = "possession" if preposition == "by" else "attachment"
        if not self.states or self.states[-1].attribute != wanted or self.states[-1].place:
            return False
        self.states[-1] = self.states[-1]._replace(place=grammar.bare(phrase))
        return True

    def _place(self, value: str, phrase: list[str], directed: bool) -> None:
        if self.states and self.states[-1].place and self.states[-1].attribute != "possession":
            return  # "in the bowl on the table"
        if phrase[-1] in _HOLDERS and value == "in":
            self._add(State("possession", "held"))
        elif phrase[-1] not in _NO_PLACES and (
            self._verb_is_placing() or (not self.verb and not self.states) or (directed and not self.states)
        ):
            self._add(State("location", value, place=grammar.bare(phrase).removesuffix(" next")))

    def _leaves(self) -> bool:
        token = self._token(0)
        if self._match() and (match_at(self.tokens, self.at) or not self._token(1)):  # "out of order"
            return False
        start = self.at + 1 + (self._token(1) in ("of", "from"))
        end = grammar.phrase_end(self.tokens, start)
        phrase = self.tokens[start:end]
        if token == "from" and self._token(1) == "being":  # the state before: "goes from being raw to ..."
            end = next(
                (at for at in range(start, len(self.tokens)) if self.tokens[at] == "to"), len(self.tokens)
            )
        elif self.states and self.states[-1].attribute == "attachment":
            self.states[-1] = self.states[-1]._replace(place=grammar.bare(phrase))
        elif token == "off" and not phrase and not self.verb and not self.states:
            self._add(State("running", "off"))
        elif phrase and phrase[-1] in _NO_PLACES | {"reach"}:
            pass
        elif (self._verb_is_placing() and "to" not in self.tokens[end:]) or (
            token != "from" and not self.verb and not self.states
        ):
            self._add(State("location", "out", place=grammar.bare(phrase)))
        self.at = end
        return True

    def _verb_is_placing(self) -> bool:
        return bool(self.verb) and not _PLACING.isdisjoint(verb_forms(self.verb))

    def _add(self, state: State) -> None:
        if self.possible:
            return
        state = state._replace(owner=self.owner, full=state.full and not self.hedged)
        if self.lessened or (self.negated and self.ceased):
            state = state.opposite() or state._replace(detail="")
        elif self.negated:
            state = (state.opposite() or state) if state.negated else state._replace(negated=True)
        self.states.append(state)

    def _token(self, ahead: int) -> str:
        return self.tokens[self.at + ahead] if self.at + ahead < len(self.tokens) else ""
