import pytest

from ensue.ingest.loading import ingest


@pytest.fixture
def load(kb, write):
    """Writes a file, ingests it into `kb`, and returns the summary and the claims."""

    def load(format, content, name="data.txt", **options):
        summary = ingest(kb, format, write(name, content), **options)
        return summary, kb.store.claims_of(summary.source)

    return load
