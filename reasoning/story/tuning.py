"""The story check's tuned numbers, set on TRIP's dev pairs and the stories in benchmarks/stories."""


class Preference:
    """The one scale for how much a thing is preferred as a mention's referent. 1 is no preference."""

    RULED_OUT = 0.25
    UNSUITED = 0.3
    POOR = 0.4
    UNLIKELY = 0.5
    LESS = 0.7
    SLIGHTLY_LESS = 0.8
    SLIGHTLY_MORE = 1.2
    MORE = 1.3
    MUCH_MORE = 1.5
    PLACE = 2.0
    """Makes up for the resolver's bias against places."""


class Told:
    """The leeway of a statement that contradicts what went before. See `world.tuning.Leeway`."""

    OTHERWISE = 0.85
    INSISTED = 0.75
    DRAWN_ON = 0.45
    UNSTATED = 0.3
    UNSTATED_COOKING = 0.8
    IN_PASSING = 0.7
    MILD_TEMPERATURE = 0.45
    WARMED = 0.7
    COOLED = 0.55
    RECOLORED = 0.8
    LACKED_IN_HAND = 0.62
    LACKED_IN_PLACE = 0.6
    STILL_THERE = 0.7
    TURNS_UP = 0.4
    REMEMBERED = 0.3
    MOVED_UNSEEN = 0.7
    IN_BOTH_PLACES = 0.4
    MERE_MENTION = 0.08
    ONE_OF_SEVERAL = 0.4
    EARLIER = 0.5
    WITHIN_SENTENCE = 0.55
    """Clauses of one sentence are more often misread, or told out of order, than impossible."""


class Trust:
    """What is left of a finding for each reason to doubt that the text is read rightly or tells all."""

    SUMMARY = 0.5
    PLAIN_IN_SUMMARY = 0.85
    GENERAL_TRUTH = 0.5
    INTANGIBLE = 0.5
    IN_PASSING = 0.6
    DISTANT_PRONOUN = 0.75
    TANGLED_CAUSE = 0.7
    TANGLED_NEED = 0.85
    MORE_OF_IT = 0.85
    ANOTHER_LOT = 0.55
    ANOTHER_ELSEWHERE = 0.55
    STEPS_BETWEEN = (1, 0.8, 0.65, 0.5)
    """For a state that one instruction sets and another needs otherwise, by the number between them."""


BY_ITSELF = {
    **{"inedible": 0.1, "failed": 0.15, "broken": 0.2, "absent": 0.2, "fixed": 0.2, "unpowered": 0.3},
    **{"uncovered": 0.4, "covered": 0.6, "liquid": 0.6},
}
"""`Told.OTHERWISE` for a state that can come about with nobody's doing."""
UNNOTICED = {"asleep": 0.2, "out": 0.35, "dirty": 0.4, "off": 0.55, "empty": 0.6}
"""The same, but only if the sentence reports it, as "the fire was out" does and "the dead fire" does not."""

CUE_WEIGHTS = {
    **{"arrives late": 0.12, "introduced late": 0.15, "out of turn": 0.16, "belated aim": 0.25},
    **{"opened late": 0.25, "readied late": 0.3, "tool after job": 0.3, "unfit": 0.3, "already there": 0.35},
    **{"fetched late": 0.4, "mess too early": 0.4, "sought in hand": 0.42},
}
"""The chance that a pair of sentences is out of order, for each kind of cue."""
VAGUE_CUE, LATER_JOB = 0.6, 0.4
"""What is left of it if the cue may concern another such thing, and if the tool is used afterwards."""

NOTICEABLE, TELLING, SUREST = 0.03, 0.25, 0.97
"""A finding is shown from the first chance, may explain the reader's suspicion from the second, and is
never given more than the third."""
FURTHER_FINDING = 0.3
"""Findings about one pair mostly share their cause, so further ones count only this much."""
NAMING_BONUS = {"failed": 0.3, "gone": 0.4}
"""Of several faults in one thing, these say most."""
