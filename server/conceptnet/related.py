"""Related terms, from the embeddings. These functions run in a model worker."""

from ...kb import KnowledgeBase

WeightedWords = list[tuple[str, float]]


def related_words(kb: KnowledgeBase, words: WeightedWords, only: str | None, limit: int) -> WeightedWords:
    """The words nearest to a weighted mix of `words`, or just how near `only` is."""
    from ...kb.embeddings.words.similarity import relatedness, similar

    if only is None and len(words) == 1 and words[0][1] > 0:
        return [(each.word, each.score) for each in similar(kb, words[0][0], limit=limit).neighbors]
    near = (
        each.word for word, weight in words if weight > 0 for each in similar(kb, word, limit=limit).neighbors
    )
    total = sum(abs(weight) for _, weight in words) or 1
    scored = [
        (other, sum(weight * relatedness(kb, word, other) for word, weight in words) / total)
        for other in (dict.fromkeys(near) if only is None else [only])
    ]
    return sorted(scored, key=lambda pair: -pair[1])[:limit]
