"""Whether a database mirrors this store, or another whose graph a push would destroy."""

from ...core.errors import StoreError
from ..graph.elements import ID
from ..graph.word_models import word_models
from ..store import Store
from .record import PushRecord
from .writer import BatchWriter

_SAMPLE = 200
_SHIPPED_MODELS = "simulated"
_SUBJECT = "CASE WHEN s:Action THEN [s.verb, coalesce(s.noun, '')] ELSE ['', s.name] END"
_OURS = f"(s:Action OR s:Object) AND r.{ID} IS NOT NULL"
_STATEMENTS = (
    f"""MATCH (c:Claim {{source: $name}})-[r:ABOUT]->(s) WHERE {_OURS}
    RETURN {_SUBJECT} + ['', c.text] LIMIT {_SAMPLE}""",
    f"""MATCH (s)-[r]->(t) WHERE {_OURS} AND $name IN r.sources AND coalesce(r.basis, '') <> 'inherited'
    RETURN {_SUBJECT} + [CASE WHEN t:State THEN t.attribute ELSE '' END, ''] LIMIT {_SAMPLE}""",
)
"""A source's verb, noun, attribute and text: from its own words, or if it has none, from its facts."""
_CLAIMED = """SELECT 1 FROM claims INDEXED BY claims_by_action
    WHERE source = ? AND verb = ? AND noun = ? AND ? IN ('', attribute) AND ? IN ('', text)"""


def check_ownership(writer: BatchWriter, store: Store, record: PushRecord | None) -> None:
    if record is None:
        foreign = _foreign_sources(writer, store)
        problem = (
            foreign and f"seems to mirror another store: it holds {_listed(foreign)}, unlike {store.path}"
        )
    else:
        problem = record.store != store.identity and f"mirrors another store than {store.path}"
    if problem:
        raise StoreError(
            f"the Neo4j database {problem}. Nothing was changed; check --kb and NEO4J_DATABASE, "
            "or give --replace to replace its graph with this store's"
        )


def _foreign_sources(writer: BatchWriter, store: Store) -> list[str]:
    """A bulk import or a push by 0.2.0 leaves no record, so the store must account for every source there."""
    loaded = {source.name for source in store.sources()}
    learned = {_SHIPPED_MODELS, *(model.source for model in word_models(store))}
    foreign = [
        *(n for n in _values(writer, "Source", "name") if n not in loaded or not _agrees(writer, store, n)),
        *(name for name in _values(writer, "WordModel", "source") if name not in learned | loaded),
    ]
    return sorted({name for name in foreign if not store.has_dropped(name)})


def _values(writer: BatchWriter, label: str, key: str) -> list[str]:
    held = f"n.{ID} IS NOT NULL AND n.{key} IS NOT NULL"
    return writer.run(f"MATCH (n:{label}) WHERE {held} RETURN DISTINCT n.{key}").value()


def _agrees(writer: BatchWriter, store: Store, name: str) -> bool:
    """Names such as "batch" recur, so the store must also have most of what the source says there."""
    sample = next(filter(None, (writer.run(query, name=name).value() for query in _STATEMENTS)), [])
    shared = sum(bool(store.connection().execute(_CLAIMED, (name, *row)).fetchone()) for row in sample)
    return 2 * shared >= len(sample)


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - 3} more" * (len(names) > 3)
    return f"the source{'s' * (len(names) > 1)} {', '.join(map(repr, names[:3]))}{more}"
