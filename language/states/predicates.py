"""The states said of a subject, by Gao's patterns: participles, adjectives and prepositional phrases."""

from ...core.vocabulary import CHANGED
from ..lexicon.function_words import FORMS_OF_DO, FORMS_OF_HAVE, MODALS, PRO_NOUNS
from ..lexicon.inflection import singular
from ..lexicon.numerals import NUMBERS
from ..lexicon.prepositions import PARTICLES, PLACEMENTS
from . import tokens as grammar
from .names import Match, StateNames
from .state import State

_LEAVING = ("out", "outside", "off", "from")
_QUANTITIES = frozenset((*NUMBERS, "many", "multiple", "several", "more", "different", "separate")) - {"one"}
_DETAILED = ("pieces", "color", "shape", "texture", "flavor", "orientation")


def read_predicate(tokens: list[str], owner: str, names: StateNames, negated: bool = False) -> list[State]:
    return _Predicate(tokens, owner, names, negated).read()


class _Predicate:
    def __init__(self, tokens: list[str], owner: str, names: StateNames, negated: bool) -> None:
        self.tokens, self.owner, self.names, self.negated = tokens, owner, names, negated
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
        elif self._lacks_its_covering():
            self.negated = self.ceased = False
            self._add(State("occlusion", "uncovered"))
        elif match := self._match():
            if self._starts_noun_phrase(match):
                self._noun_phrase()
            else:
                self._word(match)
        elif token in grammar.PREPOSITIONS:
            self._prepositional_phrase(token)
        elif token in grammar.DETERMINERS or token in _QUANTITIES - {"more"} or self.names.noun_states(token):
            self._noun_phrase()
        else:
            self._function_word(token)
            self.at += 1

    def _match(self) -> Match | None:
        # "The lamp is on" is a state of the lamp, and "the lamp is on the desk" is not.
        is_bound = self.verb or (self._token(1) and not grammar.is_adverb(self._token(1)))
        return self.names.match_at(
            self.tokens, self.at, "" if self._token(0) in PARTICLES and is_bound else self._noun()
        )

    def _noun(self) -> str:
        return singular(self.owner.partition(" of ")[0]) if self.owner else ""

    def _lacks_its_covering(self) -> bool:
        """As in "has no skin", "no longer has a shell" and "loses its peel". Moves past it."""
        end = self.at + 1 + (self._token(1) in ("no", "its", "a", "an"))
        if end >= len(self.tokens) or not self.names.noun_in(self.tokens[end], "covering"):
            return False
        if self._token(0) in FORMS_OF_HAVE:
            lacks = self._token(1) == "no" or (self.negated and self.ceased)
        else:
            lacks = not self.negated and "losing" in self.names.verb_classes(self._token(0))
        self.at = end + 1 if lacks else self.at
        return lacks

    def _function_word(self, token: str) -> None:
        if token in grammar.NEGATIONS or token == "cannot":
            self.negated = True
        elif token == "less":
            self.lessened = True
        elif self.names.words.in_class(token, "adverb", "partial"):
            self.hedged = True
        elif token in ("can", "could", "may", "might") or self.names.words.in_class(
            token, "adjective", "able"
        ):
            self.possible = True
        elif self.names.is_auxiliary(token):
            self.has = token in FORMS_OF_HAVE or (self.has and token in ("got", "gotten"))
            self.passive = not self.has and token not in MODALS and token not in FORMS_OF_DO
        elif token in ("up", "down") and (not self.verb or self._verb_is_placing()) and not self.states:
            self._add(State("height", token))
        elif token in grammar.PRONOUNS and self.verb:
            self.owner = "it"
        elif not self.names.is_link(token) and not grammar.is_adverb(token):
            self.verb = token

    def _starts_noun_phrase(self, match: Match) -> bool:
        """As in "is now tiny pieces", "is now slices" and "has more liquid in it"."""
        token = self._token(0)
        if match.length > 1:
            return False
        if self.names.noun_states(token) and (
            (self.passive and singular(token) != token)
            or ((self.has or self.passive) and self.names.words.is_a(token, "substance"))
        ):
            return True
        return not match.is_verb and bool(self.names.noun_states(self._token(1))) and self._token(1) != token

    def _word(self, match: Match) -> None:
        words = self.tokens[self.at : self.at + match.length]
        self.at += match.length
        states = match.states
        if "containing" in self.names.verb_classes(words[0]) and any(
            s.attribute == "containment" for s in states
        ):
            self.at = len(self.tokens)  # the rest is the contents
        elif match.is_verb:
            self.verb = words[0]
            takes_object = self._token(0) in grammar.DETERMINERS or self._token(0) in ("it", "them")
            takes_object |= words[0].endswith("s") and self._is_plain_noun(self._token(0))
            if takes_object and not (self.passive and not words[0].endswith("ing")):
                states = self._object(words, states)
            if self._token(0) == "from" and any(state[:2] == ("pieces", "many") for state in states):
                states = (State("attachment", "detached"),)
        if (
            self._token(0) in ("into", "to")
            and self._token(1)
            and self.names.noun_states(self.tokens[-1])
            and states[:1]
            and states[0].attribute == "height"
        ):
            states = ()  # "falls into pieces"
        if states[:1] and states[0][:2] == ("mixture", "separate") and not match.is_verb and self._token(0):
            states = (State("pieces", "many"),) if self._token(0) in ("into", "in") else ()
        for state in states:
            named = state.attribute in _DETAILED and not match.is_verb
            self._add(state._replace(detail=" ".join(words)) if named else state)

    def _is_plain_noun(self, token: str) -> bool:
        is_function_word = token in grammar.PREPOSITIONS or token in PARTICLES or grammar.is_adverb(token)
        return (
            bool(token)
            and not is_function_word
            and not self.names.match_at([token], 0)
            and not self.names.noun_states(token)
        )

    def _object(self, verb: list[str], states: tuple[State, ...]) -> tuple[State, ...]:
        """An active verb's states are its object's. A particle or a result may follow that."""
        start, end = self.at, grammar.phrase_end(self.tokens, self.at)
        if self.tokens[start] in ("it", "them"):
            end = start + 1
        elif end - start > 2 and (
            self.tokens[end - 1] in ("up", "down", "away") or self.names.match_at(self.tokens, end - 1)
        ):
            last = self.names.match_at(self.tokens, end - 1)
            end -= not last or not last.is_verb or self.names.is_adjective(self.tokens[end - 1])
        if self.tokens[start] not in ("its", "their"):  # "loses its shape" is still about the subject
            self.owner = grammar.bare(self.tokens[start:end])
        self.at = end
        phrasal = self.names.match_at([*verb, self._token(0)], 0, self._noun())
        if phrasal and phrasal.length > len(verb) and not self._token(1):
            self.at += 1
            return phrasal.states
        sense = self.names.match_at(verb, 0, self._noun())
        return sense.states if sense and sense.is_verb else states

    def _noun_phrase(self) -> None:
        start, end = self.at, max(grammar.phrase_end(self.tokens, self.at), self.at + 1)
        phrase = self.tokens[start:end]
        if (
            self.verb
            and not self.passive
            and self.names.verb_classes(self.verb).isdisjoint(("gaining", "losing"))
        ):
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
        named = [state for token in phrase[-2:] for state in self.names.noun_states(token)] if phrase else []
        if phrase and not self.names.noun_states(phrase[-1]) and not phrase[-1].endswith(("ed", "ing", "ly")):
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
        if named or (phrase and self.names.noun_in(phrase[-1], "guise")):
            for at, token in enumerate(phrase[:-1]):
                for state in (
                    match.states
                    if (match := self.names.match_at(phrase, at)) and token not in _QUANTITIES
                    else ()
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
        ) or (preposition in ("to", "on", "onto", "by") and self._place_last(preposition, phrase)):
            pass
        elif (
            preposition == "to"
            and len(phrase) == 1
            and self.names.match_at(phrase, 0)
            and not self._verb_is_placing()
        ):
            return  # "from raw to cooked"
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
            preposition == "in" and self.names.words.in_class(phrase[-1], "noun", "medium")
        )

    def _starts_with_verb(self, phrase: list[str]) -> bool:
        if phrase[0] in grammar.DETERMINERS or self.names.noun_states(phrase[-1]):
            return False
        is_verb = self.names.is_verb(phrase[0]) and not self.names.is_thing(phrase[0])
        match = self.names.match_at(phrase, 0)
        after = self._token(len(phrase))
        return (
            (is_verb and (not match or match.is_verb))
            or after in grammar.DETERMINERS
            or phrase[-1] in grammar.PRONOUNS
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
        if self.names.noun_in(phrase[-1], "grasp") and value == "in":
            self._add(State("possession", "held"))
        elif self._is_a_place(phrase[-1]) and (
            self._verb_is_placing() or (not self.verb and not self.states) or (directed and not self.states)
        ):
            self._add(State("location", value, place=grammar.bare(phrase).removesuffix(" next")))

    def _leaves(self) -> bool:
        token = self._token(0)
        if self._match() and (
            self.names.match_at(self.tokens, self.at) or not self._token(1)
        ):  # "out of order"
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
        elif phrase and not self._is_a_place(phrase[-1]):
            pass
        elif (self._verb_is_placing() and "to" not in self.tokens[end:]) or (
            token != "from" and not self.verb and not self.states
        ):
            self._add(State("location", "out", place=grammar.bare(phrase)))
        self.at = end
        return True

    def _verb_is_placing(self) -> bool:
        return self.names.takes_a_place(self.verb)

    def _is_a_place(self, word: str) -> bool:
        return not (
            word in grammar.PRONOUNS or word in PRO_NOUNS or self.names.noun_in(word, "no place", "time")
        )

    def _add(self, state: State) -> None:
        if self.possible:
            return
        state = state._replace(owner=self.owner, full=state.full and not self.hedged)
        if self.lessened or (self.negated and self.ceased):
            state = state.opposite(self.names.attributes) or state._replace(detail="")
        elif self.negated:
            state = (
                (state.opposite(self.names.attributes) or state)
                if state.negated
                else state._replace(negated=True)
            )
        self.states.append(state)

    def _token(self, ahead: int) -> str:
        return self.tokens[self.at + ahead] if self.at + ahead < len(self.tokens) else ""
