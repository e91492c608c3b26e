"""Five questions, each asked in Python, SPARQL and Cypher."""

from collections import Counter

from ensue.kb.graph.shown_facts import shown_facts
from ensue.kb.query import cypher, sparql

_FACT = "?f rdf:subject ?a ; rdf:predicate ensue:causes ; rdf:object ?s ; ensue:probability ?p"


def _caused(kb):
    return [f for f in shown_facts(kb.store) if f.verb and f.relation == "causes" and f.attribute]


def _name(fact):
    return f"{fact.verb} {fact.noun}".strip()


def _words(kb, verb, noun):
    facts = [fact for fact in kb.store.facts(verb, noun) if fact.relation == "causes" and fact.attribute]
    claims = (claim for fact in facts for claim in kb.store.claims_by_id(fact.evidence))
    return {(claim.text, claim.source) for claim in claims if claim.text}


def answers(kb, verb, noun):
    """For each question, its three answers as sorted rows."""
    action = f"{verb} {noun}"
    questions = {
        f"what does '{action}' cause?": (
            [(e.role, e.attribute, e.value, e.probability) for e in kb.effects(action).effects],
            f"""SELECT ?role ?attribute ?value ?p {{ ?a rdfs:label "{action}" . {_FACT} ; ensue:role ?role .
                ?s ensue:attribute ?attribute ; ensue:value ?value }}""",
            """MATCH (:Action {name: $action})-[f:CAUSES]->(s:State)
               RETURN f.role, s.attribute, s.value, f.probability""",
        ),
        "what probably makes things hot?": (
            {(_name(f),) for f in _caused(kb) if f[4:6] == ("temperature", "hot") and f.probability >= 0.5},
            f"""SELECT DISTINCT ?name {{ VALUES ?s {{ state:temperature:hot }} {_FACT} .
                ?a a ensue:Action ; rdfs:label ?name FILTER (?p >= 0.5) }}""",
            """MATCH (a:Action)-[f:CAUSES]->(:State {name: 'temperature hot'}) WHERE f.probability >= 0.5
               RETURN DISTINCT a.name""",
        ),
        "how many effects has each attribute?": (
            Counter(fact.attribute for fact in _caused(kb)).items(),
            f"""SELECT ?attribute (COUNT(*) AS ?n) {{ {_FACT} . ?a a ensue:Action .
                ?s ensue:attribute ?attribute }} GROUP BY ?attribute""",
            "MATCH (:Action)-[:CAUSES]->(s:State) RETURN s.attribute, count(*)",
        ),
        "where do contributors disagree?": (
            [(_name(f), f"{f.attribute} {f.value}", f.support, f.against) for f in _caused(kb) if f.against],
            f"""SELECT ?name ?state ?for ?against {{ {_FACT} ; ensue:support ?for ; ensue:against ?against .
                ?a a ensue:Action ; rdfs:label ?name . ?s a ensue:State ; rdfs:label ?state
                FILTER (?against > 0) }}""",
            """MATCH (a:Action)-[f:CAUSES]->(s:State) WHERE f.against > 0
               RETURN a.name, s.name, f.support, f.against""",
        ),
        f"what did people say of '{action}'?": (
            _words(kb, verb, noun),
            f"""SELECT DISTINCT ?text ?source {{ ?a rdfs:label "{action}" . {_FACT} ; ensue:evidence ?c .
                ?s a ensue:State . ?c ensue:text ?text ; ensue:source ?source }}""",
            """MATCH (:Action {name: $action})-[f:CAUSES]->(:State), (c:Claim) WHERE c.ensue_id IN f.evidence
               RETURN DISTINCT c.text, c.source""",
        ),
    }
    return {
        question: [
            sorted(map(tuple, rows))
            for rows in (python, sparql(kb, rdf).rows, cypher(kb, pattern, {"action": action}).values)
        ]
        for question, (python, rdf, pattern) in questions.items()
    }
