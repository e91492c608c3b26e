"""Gao's action-effect sentences: `verb noun, sentence, phrase, ...`, with no header and no quoting."""

from collections.abc import Iterator

from ...core.gao_files import effect_lines
from ...core.records import Claim
from ..reading import Reading
from .answers import Answer, answer_claims
from .companions import in_folder


def read(reading: Reading) -> Iterator[Claim]:
    return answer_claims(reading, _answers(reading))


def _answers(reading: Reading) -> Iterator[Answer]:
    for line, pair, sentence, _ in effect_lines(in_folder(reading.file, "action_effect_sentence_phrase.txt")):
        if pair:
            yield Answer(line, reading.words.action(pair), [sentence] if sentence else [])
        else:
            reading.skip("not 'verb noun, sentence'")
