"""The simulator's tuned numbers. They were set on TRIP's dev pairs and the stories in benchmarks/stories."""

FADING = {
    **dict.fromkeys(("temperature", "wetness", "consciousness"), 0.4),
    **dict.fromkeys(("wearing", "possession", "visibility", "cleanliness"), 0.5),
    **dict.fromkeys(("running", "openness"), 0.6),
}
"""What is left of a belief's certainty once the text lets time pass."""
UNFIT = 0.25
"""A story is held to a thing's nature only below this feasibility."""
SAME_TOOL = 0.62
"""The chance that an unnamed tool is the one out of reach, and not another."""
SHAKING = 1.5
"""A doubtful state takes this many times its own certainty from a belief that it contradicts."""


class Chance:
    """The one scale for how certain a belief is, how strong a need, and how probable a verb's effect."""

    NEAR_CERTAIN = 0.95
    SURE = 0.9
    STRONG = 0.85
    PROBABLE = 0.8
    GOOD = 0.75
    FAIR = 0.7
    SLIGHT = 0.6
    EVEN = 0.5
    DOUBTFUL = 0.45
    WEAK = 0.35
    UNLIKELY = 0.3
    REMOTE = 0.1


def certainty_of(probability: float) -> float:
    """An effect that only sometimes follows must not make the next sentence impossible."""
    return min(1.0, (probability - Chance.UNLIKELY) / (Chance.SURE - Chance.UNLIKELY))


class Leeway:
    """What is left of a finding in a story, whose teller may have skipped a step. Named for the excuse."""

    # States.
    TAKEN_FOR_GRANTED = 0.35
    AGAINST_NATURE = 0.9
    PERHAPS_FIT = 0.45
    USUAL_STATE = 0.1
    NOT_REALLY_NEEDED = 0.3
    BROUGHT_THE_KEY = 0.45
    READIED_UNSAID = 0.68
    STARTED_UNSAID = 0.4
    PUT_ON_UNSAID = 0.6
    REDUNDANT = 0.8
    AGAIN = 0.5
    STILL_AWAKE = 0.3
    MISREAD = 0.45
    MEANT_SO = 0.3

    # Containers and doors.
    MERELY_CLOSED = 0.75
    CLOSED_AGAIN = 0.45
    ENDS_UP_SO = 0.2
    DOOR_PASSED = 0.65
    CLOSED_ROOM = 0.3
    LOCKED_ROOM = 0.6
    STOWED = 0.7
    STOWED_FOR_GOOD = 0.9
    TAKEN_OUT_ALREADY = 0.7
    WRONG_SOURCE = 0.85
    SOURCE_MAY_HOLD_IT = 0.5
    ANOTHER_NAME = 0.45
    SOURCE_UNSTATED = 0.3

    # Other people's hands.
    BROUGHT_BACK = 0.45
    CAME_BACK = 0.3
    CARRIED_OFF = 0.85
    HELD_BY_ANIMAL = 0.45
    HELD_NEARBY = 0.25
    ONLY_LOOKED_AT = 0.35
    ASKED_BACK = 0.52
    GIVEN_AWAY = 0.75
    DEPARTED = 0.58

    # Places. The last four scale the others.
    OUT_OF_REACH = 0.75
    MOVED_BY_ANOTHER = 0.7
    NEXT_ROOM = 0.6
    UNNAMED_PLACE = 0.55
    NEXT_AREA = 0.5
    PERHAPS_THE_SAME_PLACE = 0.4
    LEFT_BEHIND = 1.15
    WALKED_BACK = 0.7
    DRIVEN_ALONG = 0.6
    CARRIED_ALONG = 0.3


REDUNDANT = {
    **{"open": 0.42, "closed": 0.55, "unlocked": 0.4},
    **{"awake": 0.3, "asleep": 0.4, "lit": 0.55, "on": 0.6},
}
"""`Leeway.REDUNDANT` for states that lapse unmentioned: doors swing shut, and sleepers stir."""
