"""spaCy's parses kept on disk, since they are most of the cost of running a benchmark again."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from ensue.language.parser import parser


@contextmanager
def cached_parses(file: Path) -> Iterator[None]:
    """Within it, a sentence that `file` holds is not parsed again. Delete the file if the model changes."""
    nlp = parser()
    from spacy.tokens import Doc, DocBin

    saved = DocBin().from_disk(file).get_docs(nlp.vocab) if file.exists() else ()
    docs, parse = {doc.text: doc for doc in saved}, nlp.pipe
    known = len(docs)

    def pipe(texts: Iterable[str], batch_size: int = 128) -> list[Doc]:
        texts = list(texts)
        new = [text for text in dict.fromkeys(texts) if text not in docs]
        docs.update(zip(new, parse(new, batch_size=batch_size), strict=True))
        return [docs[text].copy() for text in texts]  # reading retags them

    with patch.object(nlp, "pipe", pipe):
        yield
    if len(docs) > known:
        DocBin(docs=docs.values()).to_disk(file)
