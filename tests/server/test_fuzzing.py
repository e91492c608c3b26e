"""No input gets a 500. ENSUE_FUZZ_EXAMPLES lengthens the run."""

import os
import re
import subprocess
import sys
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

EXAMPLES = int(os.environ.get("ENSUE_FUZZ_EXAMPLES", "3"))
longer = settings(max_examples=10 * EXAMPLES)

SENTENCES = [
    "Ann didn't put the two cold cups on Tom's table, but she turned the radio off.",
    "The person to the left of the red chair slowly picked up every box and then left.",
    "After the ice had melted in the pan, it was no longer wet; nobody ate it.",
    "Cutting the cucumbers with a knife",
]
SPARQL = [
    "SELECT ?n (COUNT(*) AS ?c) { action:cut ensue:causes/rdfs:label ?n FILTER(REGEX(?n, 'a')) } GROUP BY ?n",
    "CONSTRUCT { ?s <urn:p> 'x'@en } WHERE { VALUES ?s { action:cut 1.5 1 } OPTIONAL { ?s a [] } } LIMIT 5",
    "PREFIX p: <urn:p> ASK { BIND(STRDT('1', xsd:integer) / 0 AS ?x) } # end",
]
CYPHER = [
    "MATCH (a:Action {name: 'cut'})-[c:CAUSES*1..2]->(s) WHERE s.name =~ 'p.*' RETURN s, c LIMIT 3",
    "UNWIND [1, 2.5, 'a', null, {k: [$p]}] AS x WITH DISTINCT x RETURN CASE x WHEN 1 THEN -x ELSE x END",
    "RETURN [x IN range(0, 3) WHERE x % 2 = 0 | x ^ 2][0..1], substring('abc', 1), 0.0 / 0.0 AS `a b`",
]
TRACKS = [
    "frame,id,label,x,y,width,height\n1,a,person,1,1,2,2\n2,a,person,3,1,2,2\n1,b,cup,5,1,1,1\n2,b,cup,5,1,1,1",
    "1,1,10,10,5,5,1,-1,-1,-1\n2,1,12,10,5,5,1,-1,-1,-1\n1,2,30,10,5,5,1,-1,-1,-1",
    '[{"frame": 1, "id": 1, "x": 1, "y": 1, "width": 2, "height": 2, "z": 3, "label": "cup"}]',
    '{"images": [{"id": 1, "frame_id": 0, "video_id": 1}], "videos": [{"id": 1, "name": "v"}], "categories":'
    ' [{"id": 1, "name": "cup"}],'
    ' "annotations": [{"image_id": 1, "track_id": 1, "category_id": 1, "bbox": [1, 1, 2, 2]}]}',
    '<annotations><track id="0" label="cup">'
    '<box frame="0" xtl="1" ytl="1" xbr="3" ybr="3" outside="0"/></track></annotations>',
]
ODD = [
    "",
    "0",
    "-1",
    "1e308",
    "9" * 30,
    "nan",
    "null",
    "\0",
    "\\",
    '"',
    "\u0130",
    "\U0001f36e",
    "\n",
    "(" * 200,
]


@st.composite
def mutated(draw, seeds):
    """Valid input with a few pieces changed, which gets further into a parser than noise does."""
    pieces = re.findall(r"\w+|\W", draw(st.sampled_from(seeds)))
    others = sorted(set(re.findall(r"\w+|\W", " ".join(seeds))))
    new = st.sampled_from(others) | st.sampled_from(ODD) | st.text(max_size=3)
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(pieces)))
        pieces[at : at + draw(st.integers(0, 4))] = draw(st.lists(new, max_size=3))
    return "".join(pieces)


def assert_handled(server, response):
    assert response.status_code in (200, 400, 404, 406, 422), server.log.read_text()[-3000:]
    assert not re.match(r'[^:]*:.*"the query failed: \w+(Error|Exception)', response.text[:300]), (
        response.text
    )


def test_the_api_keeps_to_its_openapi_document(server, tmp_path):
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    options = f"--seed 1 --max-examples {EXAMPLES} --phases examples,fuzzing --request-timeout 300 --no-color"
    # An empty sentence or a query's syntax is wrong in a way that no schema can state.
    options += " --exclude-checks positive_data_acceptance --suppress-health-check all"
    done = subprocess.run([*command, *options.split()], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr + server.log.read_text()[-3000:]


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("neighborhood", "action"),
        ("causes", "effect"),
        ("check", "sentences"),
        ("nli", "premise hypothesis"),
    ],
)
@longer
@given(texts=st.tuples(mutated(SENTENCES), mutated(SENTENCES)))
def test_sentences(server, name, arguments, texts):
    assert_handled(
        server, server.post(f"/api/{name}", json=dict(zip(arguments.split(), texts, strict=False)))
    )


@longer
@given(mutated(SPARQL), st.sampled_from(["*/*", "application/xml", "text/csv", "application/ld+json"]))
def test_sparql(server, query, accept):
    assert_handled(server, server.post("/sparql", data={"query": query}, headers={"Accept": accept}))


@longer
@given(mutated(CYPHER), st.sampled_from(["", "?format=csv"]))
def test_cypher(server, query, search):
    assert_handled(server, server.post(f"/cypher{search}", json={"statement": query, "parameters": {"p": 1}}))


@longer
@given(mutated(TRACKS))
def test_tracks(server, text):
    data = {"sentence": "The person picked up the cup."}
    assert_handled(server, server.post("/api/ground", data=data, files={"tracks": text.encode()}))


@longer
@given(
    st.sampled_from(
        ["/c/", "/a/", "/query?node=/c/", "/related/c/", "/related/list/", "/uri?language=en&text="]
    ),
    mutated(["en/cutting_the_birds/n", "[/r/IsA/,/c/en/bird/,/c/en/animal/]", "en/cut@0.5,slice"]),
    mutated(["&offset=20&limit=5&grouped=true&filter=/c/en/cut"]),
)
def test_conceptnet_addresses(server, start, term, options):
    path = start + quote(term) + "?" * ("?" not in start) + quote(options, safe="&=/")
    assert_handled(server, server.get(path))
