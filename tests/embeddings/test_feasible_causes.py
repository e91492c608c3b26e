"""`causes` puts what can be done before what cannot."""

from ensue.kb.embeddings.causes.ranking import causes


def test_a_candidate_that_cannot_be_done_loses(starter_kb):
    among = ["fold the brick", "fold the towel"]
    best, other = causes(starter_kb, "it is folded in half", among).actions
    assert best.action == "fold the towel"
    assert best.score > 10 * other.score


def test_the_open_search_names_what_can_be_done_to_the_object(starter_kb):
    for effect in ("the rock is flat and smaller", "the anvil is gone", "the towel is in sharp pieces"):
        found = causes(starter_kb, effect, limit=5).actions
        assert len(found) == 5
        assert [starter_kb.effects(each.action).obstacle for each in found[:3]] == [""] * 3
