"""The numbers by which the reader's scores and the simulator's findings become one verdict."""

READER_WEIGHT, CONFLICT_WEIGHT, ODDITY_WEIGHT, BIAS = 0.52, 1.68, 0.6, -0.45
"""Of `Signs`, in the log odds that a story is impossible. Fitted by benchmarks/reader_calibration.py."""
PAIR_WEIGHT, UNSEEN_PAIR = 3.0, -2.0
"""In choosing the suspect: the log odds that a sure finding adds, and the least that its pair starts from."""
TAIL = 3.3
"""The reader's false alarms get e times rarer for each such rise in its score."""
UNREAD = -5.0
"""The reader's usual score for a possible story, which stands in where the gate skips one."""

RIVALS = 3
"""How many of the reader's top pairs are tried for an explanation."""
ALARM = 0.55
"""The least chance that a pair conflicts, if the reader is to raise it."""
DIAGNOSIS_ALARM = 0.7
"""The same for a diagnosis that is not `EVIDENT`."""
CONVINCING = 0.35
"""The least chance that the thing and the state are the right ones, given that the pair conflicts."""
CONVINCING_IF_LATE = 0.2
"""The same for a late step, whose chance the probe underrates: between the two limits, 0.4 are true."""
HARMLESS = -2.0
"""Below this score of the reader's, a suspicion is not shown and a doubtful conflict is overruled."""
SURELY_HARMLESS = -6.0
"""The same for a conflict that nothing in the text may have undone."""

BACKED = 0.7
"""The chance that the simulator's weaker finding explains a pair that does conflict."""
SEEN = 3
"""How much likelier a diagnosis is if the simulator saw that very state come about."""
INFERRED = 0.6
"""The chance that a step relied on a state, if neither its words nor the store say that it does."""
USUAL = 0.8
"""The same, for a state that steps usually rely on, such as having the thing in hand."""
UNTIED = 0.3
"""The same as `INFERRED`, if the step does not involve the thing either."""
CONCEIVABLE, EVIDENT = 0.01, 0.9
"""An explanation is dropped below the first chance, and needs no test above the second."""
SETTLED, RUNNERS_UP = 0.5, 2
"""Unless the likeliest explanation is this sure after its test, so many more are tested."""
