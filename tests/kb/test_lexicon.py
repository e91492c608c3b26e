"""Word lookups answer alike before and after the lexicon reads all headwords."""

from ensue.kb.lexicon import Lexicon


def test_many_lookups_change_no_answer(starter_kb):
    words = ["cut", "turn on", "mug", "steel mug", "wet", "zorp", ""]

    def answers(lexicon):
        return [
            (lexicon.is_verb(w), lexicon.is_noun(w), lexicon.kinds(w)) for w in words
        ], lexicon.attributes()

    fresh, used = (Lexicon(starter_kb.store.connection) for _ in range(2))
    assert not any(used.is_noun(f"word{number}") for number in range(20_000))
    assert answers(used) == answers(fresh)
