"""Where a SPARQL query goes wrong, and what to do about it."""

import re
from difflib import get_close_matches

import pyoxigraph as oxigraph

from ..cypher.errors import QueryError, forbidden
from ..cypher.tokens import located
from ..graph.rdf import PREFIXES

_TOKEN = re.compile(
    r"""\#[^\r\n]*
    |(?:"{3}(?:\\.|[^\\])*?"{3}|'{3}(?:\\.|[^\\])*?'{3}
       |"(?:[^"\\\r\n]|\\.)*+"|'(?:[^'\\\r\n]|\\.)*+'
       |<[^<>"{}|^`\\\s]*+>|\\.|[^\s{}(),;\#])++
    |\S""",
    re.VERBOSE,
)
_UPDATE = re.compile(r"^\s*(INSERT|DELETE|LOAD|CLEAR|CREATE|DROP|COPY|MOVE|ADD|WITH)\b", re.I | re.M)
_CYPHER = re.compile(r"\s*(MATCH|OPTIONAL\s+MATCH|RETURN|UNWIND|CALL|WITH\b(?s:.*)\bRETURN)\b", re.I)
_SENTENCE = re.compile(r"[A-Z][a-z]+(?: \w+)+")
_UNDECLARED = "Prefix not found"
_UNGROUPED = "The SELECT contains a variable that is unbound"
_KEYWORDS = """SELECT CONSTRUCT DESCRIBE ASK PREFIX DISTINCT WHERE FROM OPTIONAL UNION MINUS FILTER EXISTS
BIND VALUES GROUP HAVING ORDER DESC LIMIT OFFSET COUNT SAMPLE GROUP_CONCAT BOUND REGEX CONTAINS STRSTARTS
STRENDS CONCAT REPLACE LCASE UCASE STRLEN SUBSTR COALESCE""".split()
_LOOKAHEAD = " " * 20
"""The parser reports an error up to a keyword's length past its place."""


def explained(error: SyntaxError, query: str) -> QueryError:
    if _CYPHER.match(query):
        return QueryError("this looks like Cypher, not SPARQL; run it as Cypher")
    if update := _UPDATE.search(query):
        return forbidden(update[1].upper())
    if _UNGROUPED in str(error):
        return QueryError("a selected variable is neither grouped nor aggregated; add it to GROUP BY")
    tokens = [token for token in _TOKEN.finditer(query) if not token[0].startswith("#")]
    at, remarks = _first_fault([token[0] for token in tokens])
    if at >= len(tokens):
        remarks = remarks or _SENTENCE.findall(str(error))  # of what is checked once all has been read
        cause = "; ".join(remarks) or "the query ends too early; check that each bracket is closed"
        return located(f"not a SPARQL query: {cause}", query, len(query.rstrip()))
    word = tokens[at][0]
    advice = _advice(word, remarks)
    return located(f"not a SPARQL query: unexpected '{word[:60]}'; {advice}", query, tokens[at].start())


def _first_fault(tokens: list[str]) -> tuple[int, list[str]]:
    """With one token a line, the error's line is the token. The last line keeps the text from ever running.

    The parser's list of what it expected misleads, except for the sentences in it.
    """
    lines = [re.sub(r"[\r\n]", " ", token) + _LOOKAHEAD for token in tokens]
    try:
        oxigraph.Store().query("\n".join([*lines, "`" + _LOOKAHEAD]), prefixes=PREFIXES)
    except SyntaxError as error:
        if line := re.match(r"error at (\d+):", str(error)):
            return int(line[1]) - 1, _SENTENCE.findall(str(error))
        return len(tokens), [str(error)[:300]]
    return len(tokens), []


def _advice(word: str, remarks: list[str]) -> str:
    if _UNDECLARED in remarks:
        return f"a prefix is not declared; these need no PREFIX line: {', '.join(PREFIXES)}"
    if remarks:
        return "; ".join(remarks)
    if word[0] in "\"'" and word.count(word[0]) % 2:
        return "close the quotation on the same line"
    if word.isidentifier() and word.upper() not in _KEYWORDS:
        near = get_close_matches(word.upper(), _KEYWORDS, 1, 0.75)
        return f"did you mean {near[0]}?" if near else "a variable starts with ?, and a name has a prefix"
    return "check what stands before it: a pattern is subject, predicate and object, and ends with a dot"
