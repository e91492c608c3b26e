"""Questions to the graph, each in SPARQL and in Cypher, with a check that the two agree."""

from ensue.kb import KnowledgeBase

kb = KnowledgeBase()


def names(rows):
    return [row["name"] for row in rows]


# What is a mug made of?
in_sparql = kb.sparql("""
    SELECT ?name { ?f rdf:subject object:mug ; rdf:predicate ensue:madeOf ; rdf:object/rdfs:label ?name ;
                      ensue:probability ?p } ORDER BY DESC(?p) ?name""")
in_cypher = kb.cypher("""
    MATCH (:Object {name: 'mug'})-[f:MADE_OF]->(m) RETURN m.name AS name ORDER BY f.probability DESC, name""")
assert names(in_cypher)[0] == "ceramic" and names(in_sparql) == names(in_cypher)

# What can be melted? `melts` is for a kitchen's heat, and `fusible` for a furnace's.
in_sparql = kb.sparql("SELECT ?name { ?x ensue:hasProperty property:melts ; rdfs:label ?name }")
in_cypher = kb.cypher("MATCH (x)-[:HAS_PROPERTY]->(:Property {name: 'melts'}) RETURN x.name AS name")
melting = set(names(in_cypher))
assert (
    {"butter", "ice cube", "candle"} < melting and "rock" not in melting and melting == set(names(in_sparql))
)

# Which tools cut bread? Those that are made for cutting, sharp, and harder than it.
in_sparql = kb.sparql("""
    SELECT DISTINCT ?name {
      ?tool (ensue:isA|ensue:sameAs)*/ensue:usedFor action:cut ; ensue:hasProperty property:sharp ;
            rdfs:label ?name .
      [] rdf:subject ?tool ; rdf:object measure:hardness ; ensue:low ?hardness .
      [] rdf:subject object:bread ; rdf:object measure:hardness ; ensue:high ?crust
      FILTER (?hardness > ?crust)
    }""")
in_cypher = kb.cypher("""
    MATCH (:Object {name: 'bread'})-[crust:HAS_MEASURE]->(hardness:Measure {name: 'hardness'})
    MATCH (:Action {name: 'cut'})<-[:USED_FOR]-()<-[:IS_A|SAME_AS*0..]-(tool)
    MATCH (:Property {name: 'sharp'})<-[:HAS_PROPERTY]-(tool)-[own:HAS_MEASURE]->(hardness)
    WHERE own.low > crust.high RETURN DISTINCT tool.name AS name""")
tools = set(names(in_cypher))
assert {"knife", "bread knife"} < tools and "spoon" not in tools and tools == set(names(in_sparql))

# What undoes locking? An action that needs the state that locking causes, and changes it.
in_sparql = kb.sparql("""
    SELECT DISTINCT ?name {
      action:lock ensue:causes ?state . ?state ensue:attribute ?attribute .
      ?action ensue:requires ?state ; ensue:causes ?other ; rdfs:label ?name .
      ?other ensue:attribute ?attribute FILTER (?other != ?state)
    }""")
in_cypher = kb.cypher("""
    MATCH (:Action {name: 'lock'})-[:CAUSES]->(state)<-[:REQUIRES]-(a)-[:CAUSES]->(other)
    WHERE other.attribute = state.attribute AND other <> state RETURN DISTINCT a.name AS name""")
undoing = set(names(in_cypher))
assert "unlock" in undoing and "close" not in undoing and undoing == set(names(in_sparql))

# What enables pouring? An action that brings about one of its preconditions.
in_sparql = kb.sparql("""
    SELECT DISTINCT ?state ?name {
      action:pour ensue:requires ?s . ?s rdfs:label ?state ; ensue:attribute ?attribute
      FILTER (?attribute NOT IN ("presence", "consciousness"))
      ?f rdf:object ?s ; rdf:predicate ensue:causes ; rdf:subject/rdfs:label ?name ; ensue:probability ?p
      FILTER (?p >= 0.8)
    }""")
in_cypher = kb.cypher("""
    MATCH (:Action {name: 'pour'})-[:REQUIRES]->(s)<-[f:CAUSES]-(a:Action)
    WHERE f.probability >= 0.8 AND NOT s.attribute IN ['presence', 'consciousness']
    RETURN DISTINCT s.name AS state, a.name AS name""")
assert {"state": "containment full", "name": "fill"} in list(in_cypher)
assert set(names(in_sparql)) == set(names(in_cypher))

# Which words does Ensue read as verbs of speech, and which as naming a state?
in_sparql = kb.sparql("""
    SELECT ?word { ?fact rdf:object feature:class:speech ; ensue:part "verb" ; rdf:subject/rdfs:label ?word }
    ORDER BY ?word""")
in_cypher = kb.cypher("""
    MATCH (w:Word)-[:HAS_FEATURE {part: 'verb'}]->(:Feature {name: 'class speech'})
    RETURN w.name AS word ORDER BY word""")
assert {"word": "whisper"} in list(in_cypher) and list(in_sparql) == list(in_cypher)
kb.cypher("MATCH (w:Word)-[f:HAS_FEATURE]->(:State {name: 'wetness wet'}) RETURN w.name, f.part")

# Which senses of "crack" fit a walnut?
in_sparql = kb.sparql("""
    SELECT DISTINCT ?name {
      object:walnut (ensue:isA|ensue:sameAs)* ?kind .
      ?a ensue:actsOn ?kind ; ensue:verb "crack" ; rdfs:label ?name
    }""")
in_cypher = kb.cypher("""
    MATCH (:Object {name: 'walnut'})-[:IS_A|SAME_AS*0..]->()<-[:ACTS_ON]-(a:Action {verb: 'crack'})
    RETURN DISTINCT a.name AS name""")
assert names(in_cypher) and set(names(in_sparql)) == set(names(in_cypher))

# Who said what of cutting, and under which licence?
kb.sparql("""
    SELECT ?action ?state ?text ?source ?license {
      ?action ensue:verb "cut" .
      ?fact rdf:subject ?action ; rdf:object ?state ; ensue:evidence ?claim .
      ?claim ensue:text ?text ; ensue:source ?source
      OPTIONAL { ?claim ensue:license ?license }
    }""")
