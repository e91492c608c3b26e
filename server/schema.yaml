# What the schema cannot take from the ontology. Each example gives the same rows in both languages.
notes:
  - Names are lower-case lemmas. An action's name is its verb ("cut"), or its verb and noun ("crack egg").
  - A state's name is its attribute and value ("pieces many"). Every attribute also has the value "changed".
  - A relationship is a fact, however unlikely it is, so test its probability. Its role "patient" is the thing acted on.
  - The graph holds what sources state. For any other verb and noun, ask `effects`, which infers the answer.
  - In SPARQL, a label is a class (ensue:Action), a relationship is in camel case (ensue:isA), and name is rdfs:label.
  - In SPARQL, nodes are written action:cut, action:turn_on:radio, object:cucumber and state:pieces:many.
  - In SPARQL, a fact's properties are on the ensue:Fact that has its rdf:subject, rdf:predicate and rdf:object.

examples:
  - question: What does cutting cause?
    sparql: |-
      SELECT ?state ?role ?probability WHERE {
        ?fact rdf:subject action:cut ;
              rdf:predicate ensue:causes ;
              rdf:object/rdfs:label ?state ;
              ensue:role ?role ;
              ensue:probability ?probability .
      }
      ORDER BY DESC(?probability) ?state
    cypher: |-
      MATCH (:Action {name: 'cut'})-[f:CAUSES]->(s)
      RETURN s.name AS state, f.role AS role, f.probability AS probability
      ORDER BY probability DESC, state
  - question: What makes things wet?
    sparql: |-
      SELECT ?action ?probability WHERE {
        ?fact rdf:object state:wetness:wet ;
              rdf:predicate ensue:causes ;
              rdf:subject/rdfs:label ?action ;
              ensue:role "patient" ;
              ensue:probability ?probability .
      }
      ORDER BY DESC(?probability) ?action
      LIMIT 20
    cypher: |-
      MATCH (a:Action)-[f:CAUSES {role: 'patient'}]->(:State {name: 'wetness wet'})
      RETURN a.name AS action, f.probability AS probability
      ORDER BY probability DESC, action
      LIMIT 20
  - question: What does pouring need?
    sparql: |-
      SELECT DISTINCT ?state WHERE { action:pour ensue:requires/rdfs:label ?state }
      ORDER BY ?state
    cypher: |-
      MATCH (:Action {name: 'pour'})-[:REQUIRES]->(s)
      RETURN DISTINCT s.name AS state
      ORDER BY state
  - question: What kinds of container are there?
    sparql: |-
      SELECT ?object WHERE { ?kind ensue:isA object:container ; rdfs:label ?object }
      ORDER BY ?object
      LIMIT 20
    cypher: |-
      MATCH (o:Object)-[:IS_A]->(:Object {name: 'container'})
      RETURN o.name AS object
      ORDER BY object
      LIMIT 20
