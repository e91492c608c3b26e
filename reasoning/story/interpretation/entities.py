"""The things of a story: which one each mention stands for."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from ....language.events import Mention
from ....language.lexicon.prepositions import PATHS, PLACEMENTS
from ....language.reference import Discourse, Resolution
from ....language.reference.ellipsis import spelled_out
from ...world.movement import place
from ...world.scene import Scene
from ...world.things import Thing
from ...world.tuning import Chance
from ..tuning import Preference
from .adjectives import agreement
from .part_of import find_whole, is_anothers_door, relate

INDEFINITE = ("a", "an", "another")
_EXHAUSTIVE = ("all", "rest", "last", "no", "both")
_INHERITED = ("temperature", "solidity", "doneness", "edibility", "wetness", "cleanliness")

Fit = Callable[[Thing], float]


@dataclass(eq=False)
class Filler:
    """A thing as one mention presents it."""

    thing: Thing
    mention: Mention
    confidence: float = 1.0
    new: bool = False
    supply: Thing | None = None
    """What it is a portion of."""
    content: "Filler | None" = None
    """The milk, for "a glass of milk"."""


class Entities:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._words = scene.rules.lexicon
        self._portions = self._words.words("noun", "class", "portion")
        self.discourse = Discourse(scene.rules.lexicon, scene.new)
        self.supplies: dict[Thing, Thing] = {}
        """Each portion, and what it was taken from."""
        self.mentioned: list[Filler] = []
        """Every filler since this was last cleared."""
        self.unopened: tuple[int, Thing] | None = None
        """The last sentence in which somebody failed to open something, and that thing."""
        self._measured: dict[str, Mention] = {}
        self._resolved: dict[Mention, list[Filler]] = {}
        self._served: set[Thing] = set()
        self._foreseen: set[Filler] = set()

    def next_sentence(self) -> None:
        self._resolved.clear()
        self._foreseen.clear()

    def foresee(self, mention: Mention) -> None:
        """Resolve a mention ahead of its clause, for a clause that is told after it but happens first."""
        fillers = self.fill(mention)
        self._foreseen.update(fillers)
        self.discourse.note([], [filler.thing for filler in fillers], [])

    def fill(
        self, mention: Mention, fit: Fit = lambda _: 1, taken: Collection[Thing] = (), fresh: bool = False
    ) -> list[Filler]:
        """With `fresh`, the sentence makes or fetches the thing, so an indefinite one is new."""
        if mention in self._resolved:  # clauses share their subject
            self.mentioned += (filler for filler in self._resolved[mention] if filler in self._foreseen)
            self._foreseen -= set(self._resolved[mention])
            return self._resolved[mention]
        meant = spelled_out(mention, self.discourse, self._words, self._measured)
        if meant.of and self._words.in_class(meant.noun.rpartition(" ")[2], "noun", "region"):
            meant = meant.of  # "the right hand side of the table"
        if (
            meant.noun in self._portions
            and not (meant.of or meant.owner)
            and (cut := self._last_cut(meant.noun))
        ):
            meant, readings = self._piece_of(cut, meant)
        elif fresh and meant.noun == "some" and (lacked := self._last_lacked()):
            meant = Mention(lacked.noun, meant.text, meant.token, plural=lacked.plural)
            readings = [Resolution(self.discourse.introduce(meant), new=True)]
        else:
            readings = self.discourse.resolve(
                meant, lambda t: fit(t) * self._preference(meant, t), taken, fresh
            )
            if len(readings) == 1 and not readings[0].new and self._is_another(meant, readings[0].referent):
                readings = [Resolution(self.discourse.introduce(meant), new=True)]
            elif meant.quantity not in _EXHAUSTIVE:  # "some of the trucks" leaves out the broken one
                readings = [each for each in readings if not _outnumbers(meant, each.referent)] or readings
        fillers = [self._presented(Filler(thing, meant, sure, new), fresh) for thing, sure, new in readings]
        self.mentioned += fillers
        self._resolved[mention] = fillers
        return fillers

    def things(self, mentions: list[Mention], taken: Collection[Thing] = ()) -> list[Thing]:
        return [filler.thing for mention in mentions for filler in self.fill(mention, taken=taken)]

    def _preference(self, mention: Mention, thing: Thing) -> float:
        if (
            mention.quantity in _EXHAUSTIVE and thing in self.supplies
        ):  # "all the milk" is not one glass of it
            return Preference.POOR
        if mention.noun in ("other", "others") and mention.pronoun and thing.count:
            return Preference.MUCH_MORE
        same_word = (other for other in self._resolved if other.pronoun and other.noun == mention.noun)
        return (
            Preference.MORE
            if any(filler.thing is thing for other in same_word for filler in self._resolved[other])
            else 1
        )

    def _is_another(self, mention: Mention, thing: Thing) -> bool:
        if mention.pronoun or mention.name:
            return False
        return (
            _outnumbers(mention, thing)
            or _is_had_again(self._scene, mention, thing)
            or is_anothers_door(mention, thing, self.discourse.recent())
            or _is_unlike(self._scene, mention, thing)
        )

    def _last_lacked(self) -> Thing | None:
        """The milk, for "had no milk, so she bought some"."""
        return next((thing for thing in reversed(self._scene.things[-4:]) if thing.gone), None)

    def _last_cut(self, portion: str) -> Thing | None:
        recent = list(self.discourse.recent())
        cut = (t for t in recent if t in self.supplies or t.value("pieces") == "many")
        uncut = (
            t
            for t in recent
            if t.has("served by the slice") and self._words.in_class(portion, "noun", "slice")
        )
        return next(cut, None) or next(uncut, None)

    def _piece_of(self, cut: Thing, mention: Mention) -> tuple[Mention, list[Resolution[Thing]]]:
        """Read "a piece" as a new portion of what was last cut up, and "the pieces" as all of it."""
        if not mention.plural and (cut not in self.supplies or mention.determiner in INDEFINITE):
            return replace(mention, noun=cut.noun, quantity=mention.noun), [
                Resolution(self.supplies.get(cut, cut), Chance.SURE)
            ]
        remains = cut not in self.supplies and not cut.is_a("food")  # nobody expects them to work
        quantity = "all" if mention.quantity == "all" else ""
        return replace(mention, noun=cut.noun, quantity=quantity), [
            Resolution(cut, Chance.EVEN if remains else Chance.SURE)
        ]

    def _presented(self, filler: Filler, fresh: bool) -> Filler:
        if (
            filler.thing in self._served
            and filler.thing.gone
            and not filler.mention.pronoun
            and filler.mention.determiner != "the"
        ):
            filler = Filler(self.discourse.introduce(filler.mention), filler.mention, new=True)
        thing, mention = filler.thing, filler.mention
        if mention.of or mention.quantity in self._portions:
            self._measured[mention.noun if mention.of else mention.quantity] = mention.of or mention
        if filler.new:
            thing.count = _count(mention)
            unmeasured = mention.quantity in ("", "some", "more") and mention.determiner in (
                "",
                "some",
                "any",
            )
            thing.plenty = (
                unmeasured
                and not mention.owner
                and (thing.plural or bool(mention.quantity) or thing.is_a("substance"))
            )
        self._label(thing)
        if _is_portion(filler, self._portions):
            filler = self._portion(filler)
        elif mention.quantity in _EXHAUSTIVE or "only" in mention.modifiers:
            thing.sole, thing.plenty = True, False
        if mention.of:
            self._unpack(filler, mention.of, fresh)
        if filler.thing.whole is None and (filler.new or thing.is_a("power supply")):
            find_whole(
                self._scene, filler.thing, self.discourse.recent(), lambda noun: self._the(noun, mention)
            )
        for phrase in mention.phrases:
            for other in self.things(phrase.mentions[:1], taken=[thing]):
                relate(thing, other)
                if phrase.preposition in ("with in", "with on"):
                    inside = phrase.preposition == "with in"
                    # In "a pot on the stove with an egg in it" the nearest noun holds nothing.
                    hosts = (thing, *(each.thing for each in reversed(self.mentioned) if inside))
                    host = next((t for t in hosts if t.is_a("container") and t is not other), thing)
                    place(self._scene, other, "in" if inside else "on", host)
                elif (
                    phrase.preposition == "with"
                    and thing.is_a("container")
                    and other.is_a("food", "substance")
                ):
                    place(self._scene, other, "in", thing)
                elif phrase.preposition in PLACEMENTS and not thing.support:
                    value = "by" if other.is_a("place") and phrase.preposition in PATHS else ""
                    place(self._scene, thing, value or PLACEMENTS[phrase.preposition], other)
        return filler

    def _the(self, noun: str, beside: Mention) -> Thing:
        return self.fill(Mention(noun, f"the {noun}", beside.token, determiner="the"))[0].thing

    def _portion(self, filler: Filler) -> Filler:
        supply, mention = filler.thing, filler.mention
        supply = self.supplies.get(supply, supply) if supply.gone else supply
        count = _count(mention) or (1 if _is_one_of_many(filler) else None)
        part = self.discourse.introduce(
            replace(mention, noun=supply.noun, plural=supply.plural and count != 1)
        )
        part.count = count
        part.beliefs.update({name: supply.beliefs[name] for name in _INHERITED if name in supply.beliefs})
        measure = mention.quantity if mention.quantity in {*self._portions, "half"} else "part"
        part.modifiers += (measure,) * (measure in self._portions)
        self._scene.name(part, f"{measure} of {supply.noun}")
        self.supplies[part] = supply
        return Filler(part, mention, filler.confidence, True, supply)

    def _unpack(self, filler: Filler, inner: Mention, fresh: bool) -> None:
        """Read "X of Y" as a container and its content, or as a part and its whole."""
        holder = filler.thing
        built_in = holder.has("built in") and (inner.determiner or inner.owner)
        if not holder.is_a("container") or built_in:
            for whole in self.things([inner], taken=[holder])[:1]:
                measure = whole.is_a("substance", "food") and not (inner.determiner or inner.owner)
                apart = measure or holder.has("depiction") or holder.is_a("abstraction")
                holder.whole = None if apart else whole
        elif held := [thing for thing in holder.everything_in() if inner.noun in thing.kinds]:
            filler.content = Filler(held[0], inner)
            self.mentioned.append(filler.content)
        else:
            served = filler.new and filler.mention.determiner != "the"
            served = served and holder.is_a("vessel", "dishware") and not holder.is_a("closable")
            inner = replace(inner, quantity="some") if served else inner
            for content in self.fill(
                inner,
                taken=[holder],
                fresh=filler.new and (fresh or not (served or filler.mention.determiner == "the")),
            ):
                filler.content, content.thing.plenty = content, False
                if served and content.new and not content.supply:  # the glass was filled from more of it
                    self._served.add(content.thing)
                if filler.new and (content.new or not content.thing.support):
                    place(self._scene, content.thing, "in", holder, stated=False)

    def _label(self, thing: Thing) -> None:
        if thing.label:
            return
        if isinstance(thing.owner, Thing):
            self._label(thing.owner)
        telling = [word for word in thing.modifiers if word in self._words.table("adjective", "contrast")]
        label = thing.name or " ".join([*telling[:2], thing.noun])
        if self._scene.is_named(label) and thing.owner and thing.owner.name:
            label = f"{thing.owner.name}'s {label}"
        self._scene.name(thing, label)


def _count(mention: Mention) -> int | None:
    return int(mention.quantity) if mention.quantity.isdecimal() and len(mention.quantity) < 7 else None


def _outnumbers(mention: Mention, thing: Thing) -> bool:
    """Whether it is "the plates", where all that is known is one broken plate."""
    single = not (thing.plural or thing.plenty or thing.count)
    one_of_many = thing.has("tableware") or mention.quantity not in ("", "pieces")
    return mention.plural and single and one_of_many and thing.value("function") == "failed"


def _is_had_again(scene: Scene, mention: Mention, thing: Thing) -> bool:
    """Each day has its breakfast, and more water comes from the tap."""
    gone = thing.beliefs["presence"] if thing.gone else None
    if gone is None or mention.determiner == "the":
        return False
    later = gone.since < scene.fresh_from
    if thing.has("recurs"):
        return later or not mention.owner
    return not (thing.sole or mention.owner) and (
        thing.has("on tap") or (later and thing.is_a("food", "drink"))
    )


def _is_unlike(scene: Scene, mention: Mention, thing: Thing) -> bool:
    """As "dry cloth" is, after "a damp cloth"."""
    bare = not (mention.determiner or mention.owner)
    return (
        bare
        and thing.is_a("textile", "paper", "water", "dishware", "cookware")
        and agreement(scene, thing, mention.modifiers) < 1
    )


def _is_one_of_many(filler: Filler) -> bool:
    mention = filler.mention
    return (
        filler.thing.plural
        and not mention.plural
        and not mention.pronoun
        and mention.determiner in INDEFINITE
    )


def _is_portion(filler: Filler, portions: Collection[str]) -> bool:
    """Whether the mention takes only a part of its thing: "a slice of it", "some of the milk", "two eggs"."""
    thing, mention = filler.thing, filler.mention
    definite = mention.determiner == "the"
    if mention.quantity in portions or mention.quantity == "half":
        already_cut = definite and mention.quantity in thing.modifiers
        return not already_cut and not (filler.new and thing.is_a("paper"))
    counted = _count(mention) is not None and (thing.plural or bool(thing.count)) and not definite
    some = mention.quantity in ("some", "more", "most") or counted or _is_one_of_many(filler)
    return some and (definite or not filler.new)
