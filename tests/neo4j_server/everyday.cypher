// Questions as users ask them, one a line. Both engines must give the same answer.
MATCH (n) RETURN count(n)
MATCH ()-[r]->() RETURN count(*) AS edges
MATCH (n) RETURN labels(n)[0] AS label, count(*) AS n ORDER BY n DESC, label
MATCH (n) RETURN DISTINCT labels(n)
MATCH ()-[r]->() RETURN type(r), count(*) ORDER BY type(r)
MATCH (a:Action {name: 'cut cucumber'})-[f:CAUSES]->(s:State) RETURN s.attribute, s.value, f.probability ORDER BY f.probability DESC, s.name
MATCH (a:Action {verb: $verb})-[f:CAUSES]->(s) WHERE f.probability >= $least RETURN a.name, s.name
MATCH (a:Action) WHERE a.verb IN $verbs RETURN a.name ORDER BY a.name SKIP 1 LIMIT $limit
MATCH (a:Action)-[:CAUSES]->(:State {attribute: 'temperature', value: 'hot'}) RETURN a.name
MATCH (s:State)<-[:REQUIRES]-(a) RETURN s.name, count(a) AS n ORDER BY n DESC, s.name LIMIT 2
MATCH (a:Action)-[:CAUSES]->(s)<-[:REQUIRES]-(b:Action) RETURN a.name, s.name, b.name
MATCH (a:Action)-[:CAUSES]->(s)<-[:CAUSES]-(b:Action) RETURN a.name, b.name, count(s) AS shared
MATCH (a:Action)-[:CAUSES]->(s), (b:Action)-[:CAUSES]->(s) RETURN count(*)
MATCH (a:Action)-[:CAUSES]->(s) MATCH (b:Action)-[:CAUSES]->(s) RETURN count(*)
MATCH (a:Action {name: 'cut'})-[r]-(x) RETURN type(r), x.name
MATCH (a:Action)-[f:CAUSES|REQUIRES]->(s:State) WHERE a.name = 'boil' RETURN type(f), s.name, f.full, f.hard, f.condition
MATCH (a:Action)-[f:REQUIRES {hard: true}]->(s) RETURN a.name, s.name
MATCH (a:Action)-[f:REQUIRES]->(s) WHERE NOT f.hard RETURN a.name, s.name
MATCH (a:Action)-[f:CAUSES]->(s) WHERE f.full RETURN a.name, s.name
MATCH (a:Action)-[f:REQUIRES]->() RETURN f.hard, count(*)
MATCH (a:Action)-[f:REQUIRES]->() RETURN a.name, sum(CASE WHEN f.hard THEN 1 ELSE 0 END) AS hard
MATCH (a:Action) WHERE a.noun IS NULL RETURN a.name
MATCH (a:Action) WHERE a.noun <> 'egg' RETURN a.name
MATCH (a:Action) RETURN a.name, a.noun ORDER BY a.noun, a.name
MATCH (a:Action) RETURN a.name, a.noun ORDER BY a.noun DESC, a.name
MATCH (a:Action) RETURN count(a.noun), count(DISTINCT a.noun), count(DISTINCT a.verb)
MATCH (a:Action) WHERE a.name STARTS WITH 'cu' OR a.name ENDS WITH 'egg' RETURN a.name
MATCH (a:Action) WHERE a.name CONTAINS 'CUT' RETURN a.name
MATCH (c:Claim) WHERE toLower(c.text) CONTAINS 'éh' RETURN c.contributor
MATCH (a:Action) WHERE a.name =~ '(?i)C.T' RETURN a.name
MATCH (a:Action) WHERE a.name =~ 'cu' RETURN a.name
MATCH (a:Action) RETURN toUpper(a.name), size(a.name), substring(a.name, 1, 9), left(a.name, 8), right(a.name, 3), reverse(a.name)
MATCH (a:Action) RETURN split(a.name, ' ')[0] AS verb, count(*) AS n
MATCH (a:Action) RETURN coalesce(a.noun, 'anything') AS noun, replace(a.name, ' ', '_')
MATCH (a:Action)-[f:CAUSES]->(s) RETURN a.name + ' -> ' + s.name + ': ' + toString(f.probability) AS line
MATCH (a:Action)-[f:CAUSES]->() RETURN a.name, avg(f.probability), min(f.probability), max(f.probability), sum(f.support)
MATCH ()-[f:CAUSES]->() RETURN round(avg(f.probability), 2), stDev(f.probability), percentileCont(f.probability, 0.5), percentileDisc(f.probability, 0.9)
MATCH (a)-[f:CAUSES]->(s) WHERE f.voters > 0 RETURN a.name, s.name, f.support / f.voters, toFloat(f.support) / f.voters, round(f.probability * 100)
MATCH (a:Action {name: 'nothing'})-[f:CAUSES]->() RETURN count(f), sum(f.support), avg(f.support), max(f.support), collect(f.role)
MATCH (a:Action {name: 'nothing'}) RETURN a.name, count(*)
MATCH (a:Action)-[:CAUSES]->(s) WITH a, count(s) AS n WHERE n > 2 RETURN a.name, n ORDER BY n DESC, a.name
MATCH (a:Action)-[f:CAUSES]->(s) WITH a, s ORDER BY f.probability DESC, s.name RETURN a.name, collect(s.name)[..2] AS top
MATCH (a:Action)-[f:CAUSES]->(s) WITH a, s, f ORDER BY f.probability DESC, s.name WITH a, head(collect(s)) AS best RETURN a.name, best.name
MATCH (a:Action)-[f:CAUSES]->(s) WITH a, s, f ORDER BY s.name RETURN a.name, collect({state: s.name, p: f.probability, full: f.full}) AS effects
MATCH (a:Action) WITH a ORDER BY a.name LIMIT 3 MATCH (a)-[:CAUSES]->(s) RETURN a.name, s.name
MATCH (a:Action) WITH DISTINCT a.verb AS verb ORDER BY verb RETURN collect(verb) AS verbs
MATCH (a:Action) OPTIONAL MATCH (a)-[:REQUIRES]->(s) RETURN a.name, count(s)
MATCH (a:Action) OPTIONAL MATCH (a)-[f:CAUSES]->(s:State) WHERE f.probability > 0.85 RETURN a.name, s.name
MATCH (a:Action) OPTIONAL MATCH (a)-[:ACTS_ON]->(o)-[:IS_A]->(k {name: 'food'}) RETURN a.name, o.name, k.name
MATCH (a:Action) OPTIONAL MATCH (a)-[:ACTS_ON]->(o) OPTIONAL MATCH (o)-[:IS_A]->(k) RETURN a.name, o.name, k.name
MATCH (a:Action) OPTIONAL MATCH (a)-[r:REQUIRES]->() WITH a, r WHERE r IS NULL RETURN a.name
OPTIONAL MATCH (a:Action {name: 'nothing'}) RETURN a, a.name
MATCH (a:Action) WHERE NOT (a)-[:CAUSES]->() RETURN a.name
MATCH (a:Action) WHERE (a)-[:CAUSES]->(:State {name: 'pieces many'}) AND (a)-[:ACTS_ON]->() RETURN a.name
MATCH (a:Action) WHERE exists((a)-[:REQUIRES]->()) RETURN a.name
MATCH (a:Action) WHERE EXISTS { MATCH (a)-[f:CAUSES]->() WHERE f.against > 0 } RETURN a.name
MATCH (a:Action) RETURN a.name, COUNT { (a)-[:CAUSES]->() } AS effects
MATCH (a:Action) RETURN a.name, COLLECT { MATCH (a)-[:CAUSES]->(s) RETURN s.name ORDER BY s.name } AS effects
MATCH (a:Action) RETURN a.name, size([(a)-[f:CAUSES]->(s) WHERE f.probability > 0.5 | s.name]) AS likely
MATCH (a:Action) CALL { WITH a MATCH (a)-[f:CAUSES]->(s) RETURN s.name AS best ORDER BY f.probability DESC, s.name LIMIT 1 } RETURN a.name, best
MATCH (a:Action) CALL (a) { MATCH (a)-[:REQUIRES]->(s) RETURN count(s) AS needs } RETURN a.name, needs
MATCH (:Object {name: 'cucumber'})-[:IS_A*]->(k) RETURN k.name
MATCH (:Object {name: 'cucumber'})-[:IS_A*0..2]->(k) RETURN DISTINCT k.name
MATCH (:Object {name: 'aubergine'})-[:SAME_AS|IS_A*2]->(k) RETURN k.name
MATCH (o:Object)-[:IS_A*1..]->(:Object {name: 'food'}) RETURN o.name
MATCH (:Object {name: 'egg'})-[:IS_A*1..3]-(k) RETURN k.name, count(*)
MATCH (o:Object {name: 'cucumber'})-[:IS_A*0..]->()-[:HAS_STATE]->(s) RETURN s.name
MATCH p = (:Object {name: 'cucumber'})-[:IS_A*]->() RETURN length(p), [n IN nodes(p) | n.name]
MATCH p = (:Object {name: 'cucumber'})-[:IS_A*]->(k) RETURN k.name, reduce(total = 1.0, r IN relationships(p) | total * r.probability) AS p
MATCH p = (:Object {name: 'cucumber'})-[rs:IS_A*]->(k) WHERE all(r IN rs WHERE r.probability >= 0.9) RETURN k.name, size(rs)
MATCH p = shortestPath((a:Object {name: 'cucumber'})-[:IS_A*]-(b:Object {name: 'knife'})) RETURN length(p), [n IN nodes(p) | n.name]
MATCH (a:Action {name: 'melt'}), (b:Action {name: 'boil'}), p = allShortestPaths((a)-[:CAUSES|REQUIRES*..4]-(b)) RETURN [n IN nodes(p) | n.name]
MATCH (a)-[f:CAUSES]->(s) WHERE 'crowd' IN f.sources RETURN a.name, s.name, f.sources, size(f.sources), f.licenses
MATCH ()-[f]->() UNWIND f.sources AS source RETURN source, count(*)
MATCH (a)-[f:CAUSES]->(s) WHERE any(x IN f.sources WHERE x STARTS WITH 'cur') RETURN a.name, s.name
MATCH (a)-[f:CAUSES]->(s) WHERE none(x IN f.sources WHERE x = 'manual') RETURN a.name, s.name
MATCH (a)-[f:CAUSES]->(s) WHERE f.sources = ['crowd'] RETURN a.name, s.name
MATCH (a:Action {name: 'cut cucumber'})-[f:CAUSES]->(:State {name: 'pieces many'}) MATCH (c:Claim) WHERE c.ensue_id IN f.evidence RETURN c.text, c.value
MATCH (c:Claim)-[:ABOUT]->(a) RETURN a.name, c.text, c.contributor
MATCH (c:Claim {text: "It's in slices"}) RETURN c.contributor
MATCH (c:Claim) WHERE c.text CONTAINS '\t' OR c.text CONTAINS '"five"' RETURN c.text
UNWIND $verbs AS verb MATCH (a:Action {verb: verb}) RETURN verb, count(a)
UNWIND $pairs AS pair OPTIONAL MATCH (a:Action {verb: pair.verb, noun: pair.noun}) RETURN pair.verb, a IS NOT NULL AS known
MATCH (a:Action {name: 'cut'}) RETURN a.name AS name UNION MATCH (o:Object)-[:USED_FOR]->() RETURN o.name AS name
MATCH (a:Action {name: 'cut'}) RETURN a.name AS name UNION ALL MATCH (o:Object)-[:USED_FOR]->() RETURN o.name AS name
MATCH (a)-[f:CAUSES]->(s) RETURN CASE WHEN f.probability >= 0.8 THEN 'likely' WHEN f.probability >= 0.5 THEN 'maybe' ELSE 'rare' END AS band, count(*)
MATCH (a)-[f:CAUSES]->(s) RETURN DISTINCT CASE f.role WHEN 'patient' THEN 1 WHEN 'agent' THEN 2 END AS n
MATCH (a)-[f:CAUSES]->(s) WHERE 0.5 < f.probability <= 0.8 RETURN a.name, s.name
MATCH (a)-[f:CAUSES]->(s) RETURN a.name, s.name, f.probability > 0.5 AS likely
MATCH (a:Action {name: 'cut cucumber'}) RETURN a
MATCH (a:Action {name: 'freeze'})-[f:CAUSES]->(s) RETURN *
MATCH p = (:Action {name: 'freeze'})-[:CAUSES]->()<-[:REQUIRES]-({name: 'melt'}) RETURN p
MATCH (a:Action {name: 'freeze'})-[f:CAUSES]->(s) RETURN properties(f), size(keys(a)), startNode(f).name, endNode(f).name
MATCH (a:Action)-[f:CAUSES]->(s:State) RETURN a {.name, .noun, state: s {.*}} AS action
MATCH (n) WHERE n:Role OR n:Source RETURN n.name, n:Role
MATCH (n:Role|Source) RETURN n.name
MATCH (a:Action WHERE a.noun = 'egg')-[f:CAUSES WHERE f.probability > 0.8]->(s) RETURN a.name, s.name
MATCH (a:Action), (b:Action) WHERE a.verb = b.verb AND a <> b RETURN a.name, b.name
MATCH (a:Action)-[:CAUSES]->(s) WITH s, collect(a) AS causes WHERE size(causes) > 1 UNWIND causes AS a RETURN s.name, a.name
MATCH (a:Action) WITH count(a) AS total MATCH (a:Action)-[:CAUSES]->(s:State) RETURN s.attribute, total, 100.0 * count(DISTINCT a) / total AS share ORDER BY share DESC, s.attribute LIMIT 1
MATCH (a:Action)-[:CAUSES]->(s) RETURN a.name, count(*) * 2 + 1 ORDER BY count(*) * 2 + 1 DESC, a.name
match (a:Action) /* any case */ where a.`name` = "cut" return a.name as `the name`; // and a comment
CALL db.relationshipTypes()
CALL db.relationshipTypes
CALL db.relationshipTypes() YIELD *;
CALL db.labels() YIELD label AS name WHERE name STARTS WITH 'S' RETURN name ORDER BY name
CALL db.relationshipTypes() YIELD relationshipType AS kind MATCH ()-[r]->() WHERE type(r) = kind RETURN kind, count(r)
CALL db.propertyKeys() YIELD propertyKey WHERE propertyKey IN ['name', 'probability', 'nothing'] RETURN propertyKey
OPTIONAL CALL db.labels() YIELD label WHERE label = 'None' RETURN label
