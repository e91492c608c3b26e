from ensue.reasoning.evaluation.trip_states import verifiable
from ensue.reasoning.story import check_story


def test_trips_own_scoring_leaves_out_a_default_state_but_needs_the_other(starter_kb):
    check = check_story(starter_kb, "Ann ate the whole cake. Ann sliced the cake.")

    def both_ways(labels):
        return [verifiable(check, {"cake": labels}, defaults) for defaults in (True, False)]

    gone, needed = {(1, 1, "exist"): 1}, {(2, 0, "exist"): 2}
    assert both_ways(gone | needed) == [True, True]
    assert both_ways(gone) == [False, True]
    assert both_ways(needed) == [False, False]
