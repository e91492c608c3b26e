"""The things of a story: which one each mention stands for, and how they belong together."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from ...language.events import Mention
from ...language.events.grammar import PORTIONS
from ...language.prepositions import PLACEMENTS
from ...language.reference import Discourse
from ...language.reference_words import BARE_NOUNS, CONTRASTS
from ..world.changes import place
from ..world.scene import Scene
from ..world.things import Thing

_WHOLES = {
    "lid": ("container", "closable"),
    "power supply": ("device",),
    "vital part": ("device", "vehicle", "tool"),
    "door": ("appliance", "furniture", "vehicle", "cage", "safe", "locker", "closet", "shed"),
    "lock": ("lockable",),
    "control": ("device",),
    "consumable": ("device", "tool"),
}
"""The kinds of thing that each kind of part belongs to."""
_EXHAUSTIVE = ("all", "rest", "last", "no", "both")
_INHERITED = ("temperature", "solidity", "doneness", "edibility", "wetness", "cleanliness")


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


Fit = Callable[[Thing], float]


class Cast:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.discourse = Discourse(scene.rules.lexicon, scene.new)
        self.supplies: dict[Thing, Thing] = {}
        self.mentioned: list[Filler] = []
        """Every filler since this was last cleared."""

        self._resolved: dict[Mention, list[Filler]] = {}
        self._measured: dict[str, Mention] = {}
        self._early: set[Filler] = set()

    def next_sentence(self) -> None:
        self._resolved.clear()
        self._early.clear()

    def foresee(self, mention: Mention) -> None:
        """Resolve a mention ahead of its clause, so that a clause told after it but played first can point to it."""
        fillers = self.fill(mention)
        self._early.update(fillers)
        self.discourse.note([], [filler.thing for filler in fillers], [])

    def fill(
        self, mention: Mention, fit: Fit = lambda _: 1, taken: Collection[Thing] = (), fresh: bool = False
    ) -> list[Filler]:
        """With `fresh`, the sentence makes or fetches the thing, so an indefinite one is not one seen before."""
        if mention in self._resolved:  # clauses share their subject
            self.mentioned += (filler for filler in self._resolved[mention] if filler in self._early)
            self._early -= set(self._resolved[mention])
            return self._resolved[mention]
        said = mention
        if mention.noun == "tank" and any(
            thing.is_a("motor vehicle", "lawnmower") for thing in self.discourse.recent()
        ):
            mention = replace(mention, noun="gas tank")
        if mention.noun in BARE_NOUNS and not mention.modifiers and not mention.of and not mention.owner:
            mention = replace(mention, noun=BARE_NOUNS[mention.noun])
        if mention.determiner == "another" and not mention.of:
            mention = self._like_the_last(mention)
        if mention.noun in PORTIONS and (cut := self._portion_meant(mention)):
            mention = replace(
                mention,
                noun=cut.noun,
                quantity=mention.noun
                if not mention.plural and (cut not in self.supplies or mention.determiner in ("a", "another"))
                else "all" * (mention.quantity == "all"),
            )
            readings = [
                (
                    self.supplies.get(cut, cut) if mention.quantity in PORTIONS else cut,
                    0.9 if mention.quantity or cut in self.supplies or cut.is_a("food") else 0.5,
                    False,
                )
            ]
        else:
            whole = mention.quantity in _EXHAUSTIVE
            readings = self.discourse.resolve(
                mention, lambda t: fit(t) * (0.4 if whole and t in self.supplies else 1), taken, fresh
            )
        fillers = [
            self._presented(Filler(thing, mention, confidence, new), fresh)
            for thing, confidence, new in readings
        ]
        self.mentioned += fillers
        self._resolved[said] = fillers
        return fillers

    def relate(self, part: Thing, whole: Thing) -> None:
        """Make `part` a part of `whole`, if it is the kind of thing that could be."""
        if part is not whole and any(
            part.is_a(kind) and whole.is_a(*kinds) for kind, kinds in _WHOLES.items()
        ):
            part.whole = whole

    def as_serving(self, mention: Mention) -> Mention:
        """Read the "a glass" of "poured a glass" as a glass of the drink last mentioned."""
        drink = next((thing for thing in self.discourse.recent() if thing.is_a("drink", "soup")), None)
        if (
            drink
            and mention.determiner in ("a", "another")
            and not mention.of
            and self._scene.rules.lexicon.is_a(mention.noun, "container")
        ):
            return replace(mention, of=Mention(drink.noun, drink.noun, mention.token))
        return mention

    def _like_the_last(self, mention: Mention) -> Mention:
        """Fill in "another cup" and "another sheet" with what the last one was of."""
        if (stuff := self._measured.get(mention.noun)) is None:
            return mention
        if mention.noun in PORTIONS:
            return replace(mention, noun=stuff.noun, quantity=mention.noun)
        return replace(mention, of=Mention(stuff.noun, stuff.text, stuff.token))

    def _portion_meant(self, mention: Mention) -> Thing | None:
        recent = self.discourse.recent()
        return (
            None
            if mention.of
            else next((t for t in recent if t in self.supplies or t.value("pieces") == "many"), None)
        )

    def _presented(self, filler: Filler, fresh: bool) -> Filler:
        thing, mention = filler.thing, filler.mention
        quantity = mention.quantity
        if mention.of or quantity in PORTIONS:
            self._measured[mention.noun if mention.of else quantity] = mention.of or mention
        counted = int(quantity) if quantity.isdigit() and len(quantity) < 7 else None
        portion = quantity in PORTIONS or quantity == "half"
        if filler.new:
            thing.count = counted
            thing.plenty = (
                not quantity.isdigit()
                and not portion
                and not mention.owner
                and mention.determiner in ("", "some", "any")
                and (thing.plural or quantity == "some" or thing.is_a("substance"))
            )
        self._label(thing)
        one_of_many = (
            thing.plural
            and not mention.plural
            and not mention.pronoun
            and mention.determiner in ("a", "an", "another")
        )
        some = quantity in ("some", "more") or (
            counted is not None and (thing.plural or thing.count) and mention.determiner != "the"
        )
        if (portion and not (filler.new and thing.is_a("paper"))) or (
            (not filler.new or mention.determiner == "the") and (some or one_of_many)
        ):
            if not (quantity in thing.modifiers and mention.determiner == "the"):
                filler = self._portion(filler, counted or (1 if one_of_many else None))
        elif quantity in _EXHAUSTIVE or "only" in mention.modifiers:
            thing.sole, thing.plenty = True, False
        if mention.of:
            self._unpack(filler, mention.of, fresh)
        if filler.thing.whole is None and (filler.new or filler.thing.is_a("power supply")):
            self._find_whole(filler.thing, mention)
        if filler.new and thing.is_a("car compartment") and thing.whole:
            place(self._scene, thing, "on", thing.whole)
        for phrase in mention.phrases:
            for where in self.fill(phrase.mentions[0], taken=[thing]) if phrase.mentions else ():
                self.relate(thing, where.thing)
                if phrase.preposition in ("with in", "with on"):
                    place(self._scene, where.thing, phrase.preposition[-2:], thing)
                if phrase.preposition in PLACEMENTS and not thing.support:
                    place(self._scene, thing, PLACEMENTS[phrase.preposition], where.thing)
        return filler

    def _portion(self, filler: Filler, count: int | None) -> Filler:
        supply, mention = (
            self.supplies.get(filler.thing, filler.thing)
            if filler.thing.value("presence") == "absent"
            else filler.thing,
            filler.mention,
        )
        part = self.discourse.introduce(
            replace(mention, noun=supply.noun, plural=supply.plural and count != 1)
        )
        part.count = count
        if mention.quantity in PORTIONS:
            part.modifiers += (mention.quantity,)
        part.beliefs.update({a: supply.beliefs[a] for a in _INHERITED if a in supply.beliefs})
        word = mention.quantity if mention.quantity in PORTIONS or mention.quantity == "half" else "part"
        self._scene.name(part, f"{word} of {supply.noun}")
        self.supplies[part] = supply
        return (
            Filler(part, mention, 1.0, True, supply)
            if filler.confidence == 1
            else Filler(part, mention, filler.confidence, True, supply)
        )

    def _unpack(self, filler: Filler, inner: Mention, fresh: bool) -> None:
        """Read "X of Y" as a container and its content, or as a part and its whole."""
        holder = filler.thing
        if holder.is_a("container") and not (
            holder.is_a("trunk", "drawer", "pocket", "tank") and (inner.determiner or inner.owner)
        ):
            held = [t for t in holder.contents if inner.noun in t.kinds]
            if held:
                filler.content = Filler(held[-1], inner)
                self.mentioned.append(filler.content)
                return
            measure = (
                filler.new
                and filler.mention.determiner != "the"
                and holder.is_a("vessel", "dishware")
                and not holder.is_a("closable")
            )
            for content in self.fill(
                replace(inner, quantity="some") if measure else inner,
                taken=[holder],
                fresh=filler.new and (fresh or not measure),
            ):
                filler.content, content.thing.plenty = content, False
                if filler.new and (content.new or not content.thing.support):
                    place(self._scene, content.thing, "in", holder, stated=False)
        else:
            for whole in self.fill(inner, taken=[holder])[:1]:
                holder.whole = whole.thing if not holder.is_a("picture", "abstraction") else None

    def _find_whole(self, part: Thing, mention: Mention) -> None:
        if (
            part.is_a("mains", "water main")
            and not part.owner
            and not (part.is_a("fuse") and any(t.is_a("device") for t in self.discourse.recent()))
        ):
            part.whole = self._scene.surroundings
        elif (
            isinstance(part.owner, Thing)
            and part.owner.whole is not part
            and (not part.owner.animate or part.is_a("body part"))
        ):
            part.whole = part.owner
        elif part.is_a(*_WHOLES) and (
            twin := next((t for t in self.discourse.recent() if t.noun == part.noun and t.whole), None)
        ):
            part.whole = twin.whole
        elif part.is_a("car compartment"):
            car = next((t for t in self.discourse.recent() if t.is_a("motor vehicle")), None)
            if car or part.is_a("glove compartment") or part.noun != "trunk":
                part.whole = (
                    car or self.fill(Mention("car", "the car", mention.token, determiner="the"))[0].thing
                )
        elif part.is_a(*_WHOLES):
            lexicon, name = self._scene.rules.lexicon, part.noun.rpartition(" ")[0]
            if part.is_a("fuel tank"):
                name = ""
            if name and lexicon.is_noun(name):
                named = replace(
                    mention,
                    noun=name,
                    modifiers=(),
                    determiner="the",
                    quantity="",
                    plural=False,
                    of=None,
                    phrases=[],
                    owner=None,
                )
                wholes = [t for t in (f.thing for f in self.fill(named)) if t.is_a("artifact", "place")]
                part.whole = next(iter(wholes), None)
            elif not name and not (part.is_a("door") and mention.modifiers):
                for other in [t for t in self.discourse.recent() if not t.animate and t is not part][
                    : 2 if part.is_a("door") else 10
                ]:
                    if (
                        part.is_a("door", "consumable", "control")
                        and not other.is_a("appliance", "furniture", "printer")
                        and other.value("openness") != "open"
                        and not any(t.animate for t in other.contents)
                    ):
                        continue
                    self.relate(part, other)
                    if part.whole:
                        break

    def _label(self, thing: Thing) -> None:
        if thing.label:
            return
        if isinstance(thing.owner, Thing):
            self._label(thing.owner)
        telling = [word for word in thing.modifiers if any(word in group for group in CONTRASTS)]
        label = thing.name or " ".join([*telling[:2], thing.noun])
        if self._scene.is_named(label) and thing.owner and thing.owner.name:
            label = f"{thing.owner.name}'s {label}"
        self._scene.name(thing, label)
