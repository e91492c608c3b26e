// Corners of the language. The embedded engine must give Neo4j's answer, fail as it does, or refuse.
RETURN 1 = 1.0, 1 = '1', true = 1, null = null, 1 <> null, [1, 2] = [1, 2.0], [1, null] = [1, 2], [1, null] = [2, 2], {a: 1} = {a: 1.0}, {a: null} = {a: null}, {a: 1} = {b: 1}
RETURN 1 < 'a', 'a' < 'B', false < true, [1, 2] < [1, 3], [1] < [1, 0], [1, 'a'] < [1, 2], null < 1, [1, null] < [2, 1], [1, null] <= [1, null], true < 2
RETURN {a: 1} < {a: 2}, {a: 1} <= {a: 1}
RETURN null AND false, null AND true, null OR true, null OR false, NOT null, true XOR null, true XOR false, NOT true = false, true OR false AND false
RETURN 1 IN [1.0], 1 IN [true], 1 IN [null], 1 IN [null, 1], null IN [], null IN [1], 1 IN null, [1] IN [[1]], 'a' IN ['A']
RETURN 7 / 2, -7 / 2, 7 % -2, -7 % 2, 7.5 % 2, -7.5 % 2, 2 ^ 3, -2 ^ 2, 2 ^ 3 ^ 2, 2 ^ -1, 1 - -1, +3, 1 + 2 * 3 - 4 / 2
RETURN 1 / 0
RETURN 1 % 0
RETURN 1.0 / 0, -1 / 0.0, 0.0 / 0.0, 1.0 % 0, sqrt(-1), log(0), exp(1000), (-8) ^ 0.5, 0 ^ -1, 10 ^ 400
WITH 0.0 / 0.0 AS nan RETURN nan = nan, nan < 1, nan >= 1, nan <> nan, NOT nan < 1, isNaN(nan)
RETURN 9223372036854775807 + 1
RETURN 9223372036854775808
RETURN -9223372036854775808, 9007199254740993 = 9007199254740992.0, 0x1F, 0o17, 1e3, .5, 1.5E-3, 1_000
RETURN 010
RETURN 1e400
RETURN 'a' + 1, 1 + 'a', 'a' + 1.0, 'a' + null, [1] + 2, 0 + [1], [1] + [2], [1] + null, 'a' + [1], 'a' || 'b', [1] || [2]
RETURN 'a' + true
RETURN 'a' - 1
RETURN 'a' || 1
RETURN -'a'
RETURN true + 1
RETURN 'it\'s', "a\"b", 'a\\b', '\u00e9', 'a\nb', '// no', '/* no */', '\ud83d\ude00', 'a\.b'
RETURN 'it''s'
RETURN [1, 2, 3][0], [1, 2, 3][-1], [1, 2, 3][5], [1, 2, 3][-9], [1, 2, 3][1..], [1, 2, 3][..-1], [1, 2, 3][2..1], [1, 2, 3][null], [1, 2, 3][null..2], [1, 2, 3][-9..9], {a: 1}['a'], {a: {b: 2}}.a.b, null.a
RETURN [1, 2][1.0]
RETURN [1, 2]['a']
RETURN 'abc'[0]
RETURN 'abc'.a
RETURN range(1, 3), range(3, 1), range(3, 1, -1), range(0, 10, 5), size(range(1, 100))
RETURN range(1, 3, 0)
RETURN head([]), last([1, 2]), tail([]), tail([1, 2]), reverse([1, 2]), size([]), size(null), isEmpty(''), isEmpty([1]), isEmpty({}), head(null), tail(null)
RETURN size(1)
RETURN size('😀é'), reverse('a😀'), substring('😀ab', 1), left('😀a', 1), toUpper('straße'), toLower('İΣ'), '😀' < 'ｚ', char_length('é')
RETURN trim('  a\t'), ltrim(' a '), rtrim(' a '), trim('\u00a0a\u2003'), btrim('xax', 'x'), upper('a'), lower('A')
RETURN split('a,b,,', ','), split('', ','), split('abc', ''), split(null, ','), split('a', null), split(',a', ',')
RETURN split('a,b;c', [',', ';'])
RETURN replace('aaa', 'aa', 'b'), replace('abc', '', '-'), replace('a', 'a', null), substring('abc', 5), substring('abc', 1, 0), left('abc', 9), right('abc', 0), right('abc', 9), substring(null, 1)
RETURN substring('abc', -1)
RETURN left('abc', -1)
RETURN left('abc', null)
RETURN toUpper(1)
RETURN toString(1), toString(1.0), toString(true), toString(null), toString(1e7), toString(1234567.5), toString(0.001), toString(0.0001), toString(-1.5e-10), toString(1e21), toString(0.1 + 0.2), toString(-0.0), toString(1.0 / 0)
RETURN toString([1])
RETURN toInteger('12'), toInteger('1.9'), toInteger(-1.9), toInteger('x'), toInteger(true), toInteger(null), toInteger(''), toInteger('+3'), toInteger('1e2')
RETURN toInteger(' 1'), toInteger('1_0'), toInteger('0x1')
RETURN toInteger(1e30)
RETURN toFloat('1.5'), toFloat(2), toFloat('x'), toFloat('1e2'), toFloat(null), toFloat('')
RETURN toFloat(' 1.5 '), toFloat('1d'), toFloat('NaN'), toFloat('inf')
RETURN toFloat(true)
RETURN toBoolean('TRUE'), toBoolean(' false '), toBoolean('x'), toBoolean(0), toBoolean(2), toBoolean(null)
RETURN round(2.5), round(-2.5), round(0.49999999999999994), round(3), round(2.675, 2), round(-2.5, 0), round(-1.25, 1), round(1.005, 2), round(null), round(12, 1)
RETURN round(2.5, 0, 'HALF_EVEN'), round(2.01, 1, 'CEILING'), round(-2.5, 0, 'HALF_UP')
RETURN round(1234.5, -2)
RETURN abs(-1), abs(-1.5), sign(-2.5), sign(0), ceil(1), ceil(-0.5), floor(1.5), sqrt(4), exp(0), log(e()), log10(100), pi(), sin(0), cos(0), atan2(1, 1), degrees(pi()), abs(null), acos(2)
RETURN coalesce(null, null), coalesce(null, 1, 1 / 1), nullIf(1, 1), nullIf(1, 2)
RETURN 'a' STARTS WITH '', 'a_c' CONTAINS '_', 'abc' CONTAINS '%', 'abc' STARTS WITH 'A', null CONTAINS 'a', 'a' ENDS WITH null
UNWIND [1, 'a'] AS x RETURN x STARTS WITH 'a', x =~ 'a'
RETURN 'é' =~ '\\w', 'a\n' =~ 'a.', 'a\r' =~ 'a.', 'É' =~ '(?i)é', 'a\n' =~ 'a$', '٣' =~ '\\d', 'ab' =~ 'a|ab', 'a' =~ null, 'a.' =~ 'a[.]', 'a\nb' =~ '(?s).*'
RETURN 'É' =~ '(?iu)é'
RETURN 'a' =~ '\\p{L}'
RETURN 'b' =~ '[a-c&&[^b]]'
RETURN 'é b' =~ '.\\b b'
RETURN 'a' =~ '('
RETURN 'a' =~ 'a{,2}'
RETURN CASE null WHEN null THEN 1 ELSE 2 END, CASE WHEN null THEN 1 END, CASE 1 WHEN 1.0 THEN 'y' END, CASE 2 WHEN 1, 2 THEN 'y' END
RETURN CASE 2 WHEN > 1 THEN 'y' END
RETURN CASE WHEN 1 THEN 2 END
RETURN all(x IN [] WHERE false), any(x IN [null] WHERE x), any(x IN [null, true] WHERE x), none(x IN [null] WHERE x), single(x IN [1, 1] WHERE x = 1), single(x IN [1, null] WHERE x = 1), all(x IN null WHERE x), all(x IN [null, false] WHERE x), single(x IN [1, 1, null] WHERE x = 1)
RETURN [x IN [1, 2, null] WHERE x > 1], [x IN null | x], [x IN [1, 2] | [y IN [1] | x + y]], [x IN [1]], reduce(s = '', x IN ['a', 'b'] | s + x), reduce(s = 0, x IN null | s)
WITH 1 AS x RETURN [x IN [5] | x], x
UNWIND [1, 'a', null, true, [1], 2.5, {a: 1}, 'B', [], false, [null], [1, 'a']] AS x RETURN x ORDER BY x
UNWIND [1, 'a', null, true, [1], 2.5, 0.0 / 0.0] AS x RETURN x ORDER BY x DESC
UNWIND [{b: 1}, {a: 2}, {a: 1, b: 1}, {a: 1}] AS x RETURN x ORDER BY x
UNWIND ['ｚ', '😀', 'é', 'z'] AS x RETURN x ORDER BY x
UNWIND [1, 'a', null, true, [1], 2.5] AS x RETURN min(x), max(x), count(x), collect(x)
UNWIND [1, 1.0, true, '1', null, null, [1], [true], [null], [null], {a: null}, {a: null}] AS x WITH DISTINCT x RETURN count(*)
UNWIND [1, true, 1] AS x RETURN x, count(*)
UNWIND [1, 2] AS x RETURN sum(x), avg(x), sum(x * 1.0), stDevP(x), percentileCont(x, 0), percentileCont(x, 0.5), percentileCont(x, 1), percentileDisc(x, 0.5), percentileDisc(x, 0), sum(DISTINCT 1)
UNWIND [1] AS x RETURN stDev(x), percentileCont(x, 0.5)
UNWIND [] AS x RETURN stDev(x), stDevP(x), percentileCont(x, 0.5), min(x), sum(x)
UNWIND ['a'] AS x RETURN sum(x)
UNWIND [9223372036854775807, 1] AS x RETURN sum(x)
UNWIND null AS x RETURN x
UNWIND 5 AS x RETURN x
UNWIND [[1, 2], [], [3]] AS xs UNWIND xs AS x RETURN x
UNWIND [3, 1, 2] AS x WITH x ORDER BY x LIMIT 2 WHERE x > 1 RETURN x
UNWIND [3, 1, 2] AS x WITH -x AS x ORDER BY x RETURN collect(x)
UNWIND [3, 1, 2] AS x RETURN -x AS x ORDER BY -x
UNWIND [3, 1, 2] AS x WITH x + 1 AS y WHERE x > 1 RETURN y
UNWIND [3, 1, 2] AS x WITH count(*) AS n WHERE x > 1 RETURN n
UNWIND [3, 1, 2] AS x RETURN DISTINCT x % 2 AS y ORDER BY x
UNWIND [3, 1, 2] AS x RETURN x % 2, max(x) ORDER BY max(x)
UNWIND [3, 1, 2] AS x RETURN x % 2 AS y, count(*) ORDER BY max(x)
UNWIND [3, 1, 2] AS x RETURN x ORDER BY count(*)
UNWIND [3, 1, 2] AS x RETURN x + count(*)
UNWIND [3, 1, 2] AS x RETURN x, x + count(*)
UNWIND [3, 1, 2] AS x RETURN count(count(*))
UNWIND [3, 1, 2] AS x WITH x WHERE count(*) > 1 RETURN x
UNWIND [3, 1, 2] AS x RETURN [y IN collect(x) WHERE y > 1 | y * 2], {n: count(*)}
UNWIND [3, 1, 2] AS x RETURN x ORDER BY x OFFSET 1 LIMIT 1 + 1
UNWIND [3, 1, 2] AS x RETURN x LIMIT 0
UNWIND [3, 1, 2] AS x RETURN x LIMIT -1
UNWIND [3, 1, 2] AS x RETURN x LIMIT 1.5
UNWIND [3, 1, 2] AS x RETURN x LIMIT x
UNWIND [3, 1, 2] AS x WITH *, x * 2 AS a RETURN *, 1 AS b
UNWIND [1] AS x UNWIND [2] AS x RETURN x
UNWIND [1, 0] AS x WITH x WHERE x RETURN x
UNWIND [1, 0] AS x WITH x WHERE x <> 0 AND 1 / x = 1 RETURN x
WITH 1 + 1 RETURN 1
RETURN 1 AS a, 2 AS a
RETURN 1 AS a UNION RETURN 2 AS b
RETURN 1 AS a, 2 AS b UNION RETURN 3 AS b, 4 AS a
RETURN 1 AS a UNION RETURN 1 AS a UNION ALL RETURN 1 AS a
RETURN *
RETURN missing
RETURN $missing
RETURN nope(1)
RETURN size(1, 2)
RETURN 1 != 2
RETURN 1 +   2, ( 3 ), COUNT( * ), 'a'  /* c */ + 'b'
RETURN $nested, $nested.list[1], $quoted, $nothing, $`verb`, $flag
RETURN 1 IS :: INTEGER
RETURN 1 IS NULL = false, 1 + null IS NULL, NOT null IS NULL, 1 < 2 = true, 1 = 1 = 1
RETURN date('2020-01-01')
RETURN point({x: 1, y: 2})
MATCH (a:Action) RETURN a.nope, a.Name
MATCH (a:action) RETURN count(*)
MATCH (a)-[:causes]->() RETURN count(*)
MATCH (a:Action:Object) RETURN count(*)
MATCH (a:!Action&!Claim) RETURN count(*)
MATCH (a:%) RETURN count(*)
MATCH ()-[r:!CAUSES]->() RETURN count(*)
MATCH ()-[r]->() WHERE r:CAUSES RETURN count(*)
MATCH ()-[:CAUSES|:REQUIRES]->() RETURN count(*)
MATCH (a {noun: null}) RETURN count(*)
MATCH (a {name: 1}) RETURN count(*)
MATCH (a {name: ['cut']}) RETURN count(*)
MATCH ()-[f {support: 1.0}]->() RETURN count(*)
MATCH ()-[f {full: 1}]->() RETURN count(*)
MATCH ()-[f {support: '1'}]->() RETURN count(*)
MATCH ()-[f]->() WHERE f.probability > '0' RETURN count(*)
MATCH ()-[f]->() WHERE f.hard = 'true' RETURN count(*)
MATCH (a) WHERE a.name > 1 RETURN count(*)
MATCH (a) WHERE a.name RETURN count(*)
MATCH (a $nested) RETURN count(*)
MATCH ()--() RETURN count(*)
MATCH ()<-->() RETURN count(*)
MATCH (a)--()--(a) RETURN count(*)
MATCH (a)-->(a) RETURN count(*)
MATCH (a)-[r]->(), ()-[r]->() RETURN count(*)
MATCH (a)-[r:IS_A]->() MATCH (x)-[r]-(y) RETURN count(*)
MATCH (a)-[r:IS_A]->() WITH r MATCH (x)<-[r]-(y) RETURN x.name, y.name
MATCH (a)-[a]->() RETURN count(*)
MATCH (a:Object)-[:IS_A*]-(a) RETURN a.name, count(*)
MATCH (a:Object)-[:IS_A*0]->(b) RETURN count(*)
MATCH (a:Object)-[:IS_A*3..1]->(b) RETURN count(*)
MATCH (a:Object)-[:IS_A*..2 {probability: 0.9}]->(b)-[:IS_A]-(c) RETURN count(*)
MATCH p = (a)-[rs:IS_A*2]->(b {name: 'thing'}) RETURN [n IN nodes(p) | n.name], [r IN rs | startNode(r).name]
MATCH p = (a:Role) RETURN length(p), size(nodes(p)), relationships(p)
MATCH (a:Object {name: 'cucumber'})-[:IS_A]->{1,2}(b) RETURN b.name
MATCH (a:Object {name: 'cucumber'}) (()-[:IS_A]->())+ (b) RETURN b.name
MATCH p = ANY SHORTEST (a:Object {name: 'cucumber'})-[:IS_A]-+(b {name: 'knife'}) RETURN length(p)
MATCH (a:Object {name: 'egg'}), (b:Object) WHERE a <> b MATCH p = shortestPath((a)-[:IS_A*]->(b)) RETURN b.name, length(p)
MATCH (a:Object {name: 'egg'}), (b:Object), p = shortestPath((a)-[:IS_A*]->(b)) WHERE a <> b RETURN b.name, length(p)
MATCH (a:Object {name: 'egg'}), p = shortestPath((a)-[:IS_A*]-(a)) RETURN length(p)
MATCH (a:Object {name: 'egg'}), p = shortestPath((a)-[:IS_A*0..]-(a)) RETURN length(p)
MATCH p = shortestPath((a:Object {name: 'cucumber'})-[:IS_A*]->(b {name: 'thing'})) WHERE length(p) > 2 RETURN length(p)
MATCH p = shortestPath((a:Object {name: 'cucumber'})-[:IS_A*2..]->(b {name: 'thing'})) RETURN length(p)
MATCH (a:Action) OPTIONAL MATCH p = (a)-[:ACTS_ON]->(o) RETURN a.name, length(p), labels(o), keys(o) IS NULL, o:Object, o {.name}, properties(o)
MATCH (a:Action) OPTIONAL MATCH (a)-[:ACTS_ON]->(o) MATCH (o)-[:IS_A]->(k) RETURN a.name, k.name
MATCH (a:Action) OPTIONAL MATCH (a)-[:ACTS_ON]->(o) RETURN a.name, EXISTS { (o)-[:IS_A]->() }, COUNT { (o)--() }, exists((o)-[:IS_A]->()), size([(o)-[:IS_A]->(k) | k.name])
MATCH (a:Action) OPTIONAL MATCH (a:Object) RETURN count(a)
MATCH (a:Action) OPTIONAL MATCH (a)-[:ACTS_ON]->(o), (a)-[:REQUIRES]->(s) RETURN a.name, o.name, s.name
MATCH (a:Action), (b:Action {verb: a.verb}) RETURN count(*)
MATCH (a:Action {noun: b.name})-[:ACTS_ON]->(b) RETURN count(*)
MATCH (a:Action) WHERE (a)-[:CAUSES]->(unbound) RETURN count(*)
MATCH (a:Action) RETURN a.name, CASE WHEN (a)-[:CAUSES]->() THEN 1 END, NOT (a)-->()
MATCH (a:Action) RETURN size((a)-->())
MATCH (a:Action) WHERE exists(a.noun) RETURN count(*)
MATCH (a:Action) WITH a.name AS name RETURN a
MATCH (a:Action) RETURN a.verb, count(*) ORDER BY a.name
MATCH (a:Action) RETURN DISTINCT a.verb ORDER BY a.verb DESC
MATCH (a:Action)-->(s) RETURN a, count(s) ORDER BY a.name LIMIT 2
MATCH (a:Action)-->(s) RETURN a {.name, n: count(s)}
MATCH (a:Action)-->(s) RETURN a.verb, a.verb + toString(count(s))
MATCH (a:Action) RETURN a.name AS a ORDER BY a
MATCH (a:Action) RETURN a.name ORDER BY COUNT { (a)-->() } DESC, a.name
MATCH (a:Action) RETURN a['name'], a[$key]
MATCH (a:Action), (b:Action) WHERE id(a) < id(b) RETURN count(*)
MATCH (a:Action), (b:Action) WHERE elementId(a) = elementId(b) RETURN count(*)
MATCH (a:Action), (b:Action) WHERE a < b RETURN count(*)
MATCH (a:Action) WHERE COUNT { MATCH (a)-->(s) RETURN DISTINCT labels(s) } > 2 RETURN a.name
MATCH (a:Action) WHERE EXISTS { MATCH (a)-[:CAUSES]->(s) WITH count(s) AS n WHERE n > 2 AND a.noun IS NULL } RETURN a.name
MATCH (a:Action) RETURN a.name, COLLECT { MATCH (a)-[:REQUIRES]->(s) RETURN count(s) }
MATCH (a:Action) CALL { MATCH (a:Role) RETURN count(a) AS n } RETURN DISTINCT n
MATCH (a:Action) CALL { RETURN 1 AS a } RETURN a
CALL { MATCH (a:Role) RETURN a UNION MATCH (a:Source) RETURN a } RETURN count(a)
MATCH (a:Action) OPTIONAL CALL (a) { MATCH (a)-[:ACTS_ON]->(o) RETURN o } RETURN a.name, o.name
MATCH (a:Action) ORDER BY a.name LIMIT 2 RETURN a.name
MATCH (a:Action)
MATCH (a:Action) RETURN a.name MATCH (b) RETURN b
MATCH (set:Action)-[create]->(delete:State) WHERE set.name = 'freeze' RETURN delete.name AS merge, {load: 1, call: create.role}.call AS end
WITH 'cut' AS a MATCH (a) RETURN count(*)
WITH null AS a OPTIONAL MATCH (a)-->(b) RETURN a, b
WITH 1 AS a, 2 AS `b c` RETURN (a), `b c`, (`b c` + 1)
WITH {a: 1, b: 2} AS m RETURN m {a: 5, .*} AS x, m {.*, b: null} AS y, m {.c} AS z, {a: 1, a: 2} AS w, m {} AS v
UNWIND [[1, 2], [2, 1]] AS p WITH p[0] AS x, p[1] AS y RETURN x AS y, y AS x ORDER BY x
UNWIND [[1, 2], [2, 1]] AS p WITH p[0] AS x, p[1] AS y RETURN x AS y, y AS x ORDER BY x + 0
UNWIND [3, 1, 2] AS x RETURN -x AS x ORDER BY -x + 0
UNWIND [3, 1, 2] AS x WITH x + 1 AS x WHERE x + 1 > 3 RETURN x
UNWIND [3, 1, 2] AS x WITH x > 1 AS x WHERE x RETURN count(*)
UNWIND [3, 1, 2] AS x WITH -x AS x WHERE -x > 1 RETURN x
UNWIND [true, false, false] AS x WITH NOT x AS x WHERE NOT x RETURN x
UNWIND [3, 1, 2, 3] AS x RETURN x AS y, sum(x) AS x ORDER BY sum(x) DESC
UNWIND [3, 1, 2] AS x WITH x AS y ORDER BY x DESC SKIP 1 RETURN collect(y)
UNWIND [0.0, -0.0, 0] AS x RETURN count(DISTINCT x)
UNWIND [0.0 / 0.0, 1, 0.0 / 0.0] AS x RETURN min(x), max(x), sum(x)
UNWIND [0.0 / 0.0, 0.0 / 0.0] AS x RETURN count(DISTINCT x)
UNWIND [[1, 2], [1], [1, null], ['a']] AS x RETURN min(x), max(x)
UNWIND [1, 2.0] AS x RETURN sum(x), avg(x), min(x), max(x), percentileCont(x, 0.25)
UNWIND [1, 'a', true, null, [1]] AS x UNWIND [1, 'a', true] AS y RETURN x <= y, x >= y, x <> y, NOT x < y
UNWIND [0.0 / 0.0] AS x UNWIND [1, 'a', null] AS y RETURN x < y, NOT (x < y), NOT (x >= y), x = y, [x] < [y], x IN [x]
UNWIND [true, 1.5, null] AS x RETURN 'a' + x, x + 'a', [] + x
UNWIND ['abc', 1] AS x RETURN x IN x, head(x)
UNWIND [[], [1]] AS x WITH x WHERE x RETURN x
UNWIND [2, 2.5, -2.5] AS x RETURN -x, x / 2, x % 2, -x ^ 2, toInteger(x), round(x), floor(x), sign(x), toString(x / 3)
RETURN 5 / 2 * 2.0, 1 / 3.0, 9223372036854775807 / 2, -9223372036854775808 % -1, 2 ^ 0.5, 1e308 * 10, 5 % 2.5
RETURN 1 + 2 + 'a', 'a' + 1 + 2, [[1]] + [2], [] + [], null + [1], 1 - 2 - 3, 8 / 2 / 2
RETURN toString(100000.0 * 100), toString(0.002), toString(1 / 3.0), toString(123456789.125), toString(2e-3 / 10)
RETURN toInteger('9223372036854775808')
RETURN toInteger('007'), toInteger('-.5'), toInteger('1.'), toInteger(0.0 / 0.0), toFloat('.5'), toFloat('5.')
RETURN toInteger('٣')
RETURN split('a--b', '--'), split('', ''), split('a.b', '.'), replace('a.b', '.', '$'), ltrim('xxa', 'x'), btrim('a', null)
RETURN 'a1' =~ '[a-z]\\d{1,2}', 'A' =~ '(?i)[a-z]', 'a b' =~ '^a\\sb$', 'ab' =~ '(?!b).+?', 'a]' =~ 'a]', 'a}' =~ 'a}', '' =~ '', 'a' =~ 'a*+a'
RETURN 'aa' =~ 'a{1}{2}'
RETURN '' =~ '\\B'
RETURN [1, 2, 3][1..1], [1, 2, 3][-2..], [[1, 2]][0][1], [1, 2][0] + 1, {a: [1]}.a[0]
RETURN CASE WHEN false THEN 1 / 0 ELSE 1 END, CASE [1] WHEN [1.0] THEN 1 END, CASE true WHEN 1 = 1 THEN 2 END
RETURN single(x IN [null] WHERE x), none(x IN [] WHERE x), [x IN [1, 2] WHERE null], 1 IN [] IS NULL
RETURN [null] IN [[null]], [1, null] IN [[2, 2]], {a: 1} IN [{a: 1}], 'a' IN [null, 'b'], [] = [], [] < [1]
RETURN round(1e20)
RETURN round(0.5), round(-0.5), round(2.5, 0), round(0.285, 2), round(1e-7, 8), round(5, 0)
MATCH p = (a:Object {name: 'egg'})-[r]->(b:Object) RETURN p = [a, r, b], a IN nodes(p), p = p, a = r, [a] = [a]
MATCH p = (a:Object {name: 'egg'})-[r]->(b:Object) UNWIND p AS x RETURN count(x)
MATCH (a:Object {name: 'egg'}) RETURN a = properties(a), properties(a) = a {.*}, isEmpty(keys(a))
MATCH (a:Object)-[rs:IS_A*1..2]->(b)<-[r:IS_A]-(c) RETURN count(*)
MATCH (a:Object {name: 'thing'})<-[rs:IS_A*2]-(b) RETURN [r IN rs | endNode(r).name], b.name
MATCH (b)-[r:IS_A WHERE r.probability = 0.9]->{2}(a {name: 'thing'}) RETURN [x IN r | endNode(x).name], b.name
MATCH (a:Object {name: 'egg'})-[:IS_A]->*(b)-[:IS_A]->{,1}(c) RETURN b.name, c.name
MATCH (a:Object {name: 'egg'})-[r:IS_A*1]->(b) RETURN size(r)
MATCH (a:Object)-[r {probability: 0.9}]->(b)-[s {probability: r.probability}]->() RETURN count(*)
MATCH p = allShortestPaths((a:Action {name: 'cut'})-[*]-(b:Action)) WHERE a <> b RETURN b.name, length(p), count(*)
MATCH (a:Action {name: 'cut'}), (b:Role) OPTIONAL MATCH p = shortestPath((b)<-[r*..2]-(a)) RETURN b.name, size(r), nodes(p)[0].name
MATCH p = shortestPath((a:Action)-->(b:Role)) RETURN count(p)
MATCH (a:Action) CALL { WITH a MATCH (a)-[:ACTS_ON]->(o) RETURN o.name AS x UNION ALL RETURN 'any' AS x } RETURN x, count(*)
MATCH (a:Action) CALL (*) { MATCH (a)-->(o) WITH o ORDER BY o.name LIMIT 1 RETURN o.name + a.name AS x } RETURN x
MATCH (a:Action) CALL { WITH a WITH 1 AS x MATCH (a:Role) RETURN count(a) AS n } RETURN DISTINCT n
MATCH (a:Action) CALL (a) { MATCH (a)-[:ACTS_ON]->(o) RETURN a.name + count(o) AS x } RETURN x
MATCH (a:Action) CALL (a) { MATCH (a)-[:ACTS_ON]->(o) WITH count(o) AS n RETURN a.name + n AS x } RETURN x
MATCH (a:Action) WITH a.name AS name MATCH (a:Role) RETURN count(DISTINCT a), count(*)
MATCH (a:Action) RETURN COUNT { MATCH (a)-[:CAUSES]->(s) RETURN s UNION MATCH (a)-[:REQUIRES]->(s) RETURN s } AS n, count(*)
MATCH (a:Action) RETURN a.name, EXISTS { OPTIONAL MATCH (a)-[:ACTS_ON]->(o) }, COUNT { UNWIND [1, 2] AS x }
MATCH (a:Action)-[r:CAUSES]->(s) WHERE EXISTS { (a)-[:CAUSES]->(s) } AND NOT EXISTS { (a)-[q:CAUSES]->() WHERE q.probability > r.probability } RETURN a.name, s.name
MATCH (a:Action) RETURN a.name, [p = (a)-[:ACTS_ON]->()-[:IS_A]->() | length(p)], [n IN [a] WHERE n:Action | n.verb]
MATCH (a:Action) WITH collect(a) AS every RETURN size([x IN every WHERE (x)-[:ACTS_ON]->()]), size(every)
MATCH (a:Action) WITH a, a AS b MATCH (a)-->(s)<--(b) RETURN count(*)
MATCH (a:Action) WHERE a.name IN ['cut', 'cut', null, 1] OR 'melt' = a.name RETURN a.name
MATCH (a:Action) WHERE a.name IN ['cut', 'cut', null, 1] AND a.verb = a.name RETURN a.name
MATCH (a IS Action) WHERE a:Action&!Role RETURN count(*)
MATCH (a:Action) WHERE a IS Action RETURN count(*)
MATCH (a:Action) RETURN a.verb AS verb, count(*) AS n ORDER BY n * -1, toUpper(a.verb)
MATCH (a:Action) RETURN a.noun IS NULL AS bare, count(*) ORDER BY bare
MATCH (a:Action) WITH a.verb AS verb, count(*) AS n WHERE count(*) > 1 RETURN verb
MATCH (a:Action) RETURN ALL a.verb
CALL db.labels(1)
CALL db.labels() RETURN label
CALL db.labels() YIELD * RETURN label
CALL db.labels YIELD label RETURN label
CALL db.labels() YIELD kind RETURN kind
CALL db.labels() YIELD label WHERE label = 'Action'
WITH 1 AS label CALL db.labels() YIELD label RETURN label
MATCH p = shortestPath((a:Object {name:'cucumber'})-[:IS_A*0..]->(b:Object {name:'food'})) RETURN length(p)
MATCH (a:Action {name:'cut'}) RETURN (a)-->() AND true, NOT (a)-->(), (a)-->() XOR true
MATCH (a:Action {name:'cut'}) RETURN exists((a)-->()), exists((a)-->()) = true
MATCH (a:Action {name:'cut'})-[r:CAUSES]->(s) RETURN s.name, CASE r.probability WHEN >= 0.8 THEN 'high' ELSE 'low' END
MATCH (a:Action {name:'cut'})-[r:CAUSES]->(s) RETURN s.name, CASE r.place WHEN IS NULL THEN 'none' ELSE r.place END
MATCH (a:Role) CALL { WITH * RETURN a.name AS x } RETURN x
MATCH (a:Role) CALL { WITH 1 AS y RETURN y AS x } RETURN x
MATCH (a:Role) RETURN reduce(t = count(a), x IN [1] | t + x)
MATCH () WITH * RETURN 1 LIMIT 1
MATCH (o:Object {name:'cucumber'})-[rs:IS_A*]->(k) RETURN k.name, reduce(p=1, r IN rs | p*r.probability)
MATCH (o:Object {name:'cucumber'})-[rs:IS_A*]->(k) RETURN k.name, reduce(p=0, r IN rs | p + 0.5)
MATCH (o:Object {name:'cucumber'})-[rs:IS_A*]->(k) RETURN k.name, reduce(p=[], r IN rs | p + endNode(r).name)
MATCH (o:Object {name:'cucumber'})-[rs:IS_A*]->(k) RETURN k.name, reduce(p=null, r IN rs | r.probability)
MATCH (a:Object {name: 'egg'}), (b:Object) MATCH p = shortestPath((a)-[:IS_A*0..]->(b)) RETURN b.name, length(p)
MATCH (a:Object {name: 'egg'}), (b:Object) MATCH p = allShortestPaths((a)-[:IS_A*0..1]-(b)) RETURN b.name, length(p)
UNWIND [1, 5, null, 'ab'] AS x RETURN CASE x WHEN < 2, > 4 THEN 1 WHEN IS NULL THEN 2 WHEN STARTS WITH 'a' THEN 3 END
UNWIND [1, 5, null] AS x RETURN CASE x WHEN <> 1 THEN 1 WHEN IS NOT NULL THEN 2 WHEN = 1 THEN 3 END
MATCH (a:Action) RETURN a.verb, count(*) ORDER BY COUNT { (a)-->() }, a.verb
MATCH (a:Action) WITH DISTINCT a.verb AS verb WHERE EXISTS { (a)-[:ACTS_ON]->() } RETURN verb
MATCH (a:Action) RETURN a, count(*) + COUNT { (a)-->() } AS n
MATCH (a:Action) RETURN a.verb AS a, count(*) + size(a.verb)
MATCH (a:Action) RETURN a.verb AS v, 1 AS one, 1 + count(*), $limit + count(*), $limit
MATCH (n) RETURN labels(n)[0] AS label, min(labels(n)[0]) ORDER BY label
MATCH (a:Action) WITH a.name AS a WHERE size(a) > 3 RETURN a
MATCH (a:Action) WITH a.name AS a ORDER BY a.name RETURN count(a)
MATCH (a:Action) RETURN a.name AS a, a.verb ORDER BY a.verb, a
MATCH (a:Action) RETURN count(a) AS a ORDER BY count(a)
MATCH (a:Action)-[r]->() RETURN type(r) AS r, count(*) ORDER BY type(r)
MATCH (a:Action)-[r]->() WITH a, collect(r) AS rs RETURN a.name, size([r IN rs WHERE r.probability > 0.5])
// Neo4j rejects these, most of them before it reads a row.
MATCH (a:Action) WHERE a.name NOT IN ['cut'] RETURN count(a)
MATCH (a:Action) WHERE a.name IN ('cut') RETURN count(a)
MATCH (a:Action) RETURN length(a.name) LIMIT 0
MATCH (a:Action {name: 'nope'}) RETURN length(a.name)
MATCH (a:Action {name: 'nope'})-[r]->(b) RETURN labels(r)
MATCH (a:Action {name: 'nope'})-[r]->(b) RETURN type(b)
MATCH (a:Action {name: 'nope'})-[r*1..2]->(b) RETURN type(r)
MATCH (a:Action {name: 'nope'})-[r*1..2]->(b) RETURN r.probability
MATCH p=(a:Action {name: 'nope'})-[r*1..2]->(b) RETURN size(p)
MATCH p=(a:Action {name: 'nope'})-[r*1..2]->(b) RETURN p.name
MATCH (a:Action {name: 'nope'}) RETURN sum(a)
MATCH (a:Action {name: 'nope'}) WITH collect(a) AS xs RETURN xs.name
MATCH (a:Action {name: 'nope'}) WITH a.name AS n MATCH (n)-->(s) RETURN s
MATCH (a:Action {name: 'nope'}) WITH count(a) AS n MATCH (n)-->(s) RETURN s
MATCH (a:Action {name: 'nope'})-[r]->() MATCH (r)-->(s) RETURN s
MATCH (a:Action {name: 'nope'}) MATCH ()-[a]->(s) RETURN s
MATCH (a:Action {name:'cut'}) RETURN (a)-[:CAUSES]->()
MATCH (a:Action {name:'cut'}) RETURN (a)-[:CAUSES]->() AS x
MATCH (a:Action {name:'cut'}) WITH (a)-[:CAUSES]->() AS x RETURN x
MATCH (a:Action {name:'cut'}) RETURN (a)-->() = true
MATCH (a:Action {name:'cut'}) RETURN (a)-->() IS NULL
MATCH (a:Action {name:'cut'}) RETURN toString((a)-->())
MATCH (a:Action {name:'cut'}) RETURN toBoolean((a)-->())
MATCH (a:Action {name:'cut'}) RETURN coalesce((a)-->(), false)
MATCH (a:Action {name:'cut'}) RETURN count((a)-->())
MATCH (a:Action {name:'cut'}) RETURN {x: (a)-->()}
MATCH (a:Action {name:'cut'}) RETURN CASE WHEN true THEN (a)-->() END
MATCH (a:Action {name:'cut'}) RETURN CASE (a)-->() WHEN true THEN 1 END
MATCH (a:Action {name:'cut'}) RETURN a.name ORDER BY (a)-->()
MATCH (a:Action {name:'cut'}) UNWIND (a)-->() AS p RETURN p
MATCH (a:Action {name:'cut'}) RETURN [x IN [a] | (x)-->()]
MATCH (a:Action {name:'cut'}) RETURN [1, (a)-->()]
RETURN [1,2][..]
RETURN range(1, null)
RETURN range(null, 1)
RETURN range(1, 2, null)
MATCH (a:Action {name:'cut'}) RETURN range(1, a.nope)
MATCH (a:Action) RETURN a.verb AS v, count(*) AS n WHERE n > 3
CALL () { MATCH (a:Action) RETURN count(a) } RETURN 1
CALL { MATCH (a:Role) RETURN a.name } RETURN 1
MATCH (a:Role) CALL { WITH a WHERE a.name = 'agent' RETURN 1 AS x } RETURN x
MATCH (a:Role) CALL { WITH a.name AS n RETURN n AS x } RETURN x
MATCH (a:Role) CALL { WITH a AS b RETURN b.name AS x } RETURN x
MATCH (a:Role) CALL { WITH DISTINCT a RETURN a.name AS x } RETURN x
MATCH (a:Role) CALL { WITH a ORDER BY a.name RETURN a.name AS x } RETURN x
MATCH (a:Role) CALL { WITH a LIMIT 1 RETURN a.name AS x } RETURN x
MATCH (a:Role) CALL { WITH a, 1 AS y RETURN y AS x } RETURN x
MATCH (a:Role) CALL (a) { RETURN * } RETURN 1
MATCH (a:Role) RETURN COLLECT { MATCH (a) RETURN * }
MATCH (a:Role) RETURN COUNT { MATCH (a)<--(b) UNION MATCH (a)-->(b) } > 0
MATCH (a:Role) RETURN COUNT { MATCH (a)<--(b) RETURN b AS a } > 0
MATCH (a:Role) WITH a
MATCH (a:Action:Object|Role) RETURN count(*)
MATCH (a:Action:Object), (b:Role|Source) RETURN count(*)
MATCH (a:Action|:Object) RETURN count(*)
MATCH (a IS Action:Object) RETURN count(*)
MATCH ()-[r:CAUSES:REQUIRES]->() RETURN count(*)
MATCH ()-[r:CAUSES|:REQUIRES]->() RETURN count(*)
MATCH (:Action {name:'cut'})-[:CAUSES|:REQUIRES*1]->() RETURN count(*)
MATCH (:Action {name:'cut'})-[:!CAUSES*1]->() RETURN count(*)
MATCH (:Action {name:'cut'})-[r:CAUSES*1 WHERE r.probability > 0.5]->() RETURN count(*)
MATCH (:Action {name:'cut'})-[:CAUSES*1]->{2}() RETURN count(*)
MATCH (:Object {name:'apple'})-[:IS_A*1]->()-[:IS_A]->+() RETURN count(*)
MATCH (:Object {name:'apple'})-[:IS_A]->{0}(b) RETURN count(*)
MATCH (:Object {name:'apple'})-[:IS_A]->{3,1}(b) RETURN count(*)
MATCH (:Object {name:'apple'})-[:IS_A]->{}(b) RETURN count(*)
MATCH p = shortestPath((:Object {name:'apple'})-[:IS_A]->+(:Object {name:'food'})) RETURN length(p)
MATCH p = shortestPath((:Object {name:'apple'})-[:IS_A* {probability: 0.9}]->(:Object {name:'food'})) RETURN length(p)
MATCH p = (a:Role), p = (b:Role) RETURN count(*)
MATCH (a:Role) RETURN count(DISTINCT *)
MATCH (a:Role) RETURN collect(*)
MATCH (a:Role) RETURN count(a, a)
MATCH (a:Role) RETURN sum(rand()) > 0
MATCH (a:Role) RETURN count(rand())
MATCH (a:Role) RETURN [x IN [1] | count(a)]
MATCH (a:Role) RETURN any(x IN [1] WHERE count(a) > 1)
MATCH (a:Role) RETURN reduce(t = 0, x IN [1] | t + count(a))
MATCH (a:Role) RETURN size(a.name) + 1, size(a.name) + 1 + count(*)
MATCH (a:Role) RETURN size(a.name), size(a.name) + count(*)
MATCH (a:Role) RETURN a.name, COUNT {(a)-->()} + count(*)
MATCH (a:Role) RETURN a.name AS n, count(*) ORDER BY sum(1), n
MATCH (a:Role) RETURN DISTINCT a.name ORDER BY count(*)
MATCH (a:Role) RETURN a.name ORDER BY a.name LIMIT 2 SKIP 1
MATCH (a:Role) RETURN a.name ORDER BY a.name LIMIT null
MATCH (a:Role) RETURN percentileCont(size(a.name), 50)
MATCH (a:Role {name:'nope'}) RETURN percentileCont(size(a.name), 50)
MATCH (a:Role) RETURN a.name AS x UNION ALL DISTINCT MATCH (a:Source) RETURN a.name AS x
MATCH (a:Role) RETURN all(x IN [1])
MATCH (a:Role) WHERE a.name IS NOT NULL IS NOT NULL RETURN count(*)
MATCH (a:Role) RETURN 1__0, 1_
RETURN 1.e3
RETURN 0x_1, 0X1F
RETURN {`a b`: 1, 'c': 2}
MATCH (a:Role) RETURN a:Role:Action, a:Role|Action
MATCH (a:Role) RETURN a:Role:Action|Source
MATCH (a:Role) WHERE size(a.name) RETURN a.name
MATCH (a:Role {name: 'nope'}) WHERE size(a.name) RETURN a.name
MATCH (a:Role {name: 'nope'}) WHERE a RETURN a.name
MATCH (a:Role) WHERE [(a)<--(x) | x] RETURN a.name
MATCH (a:Role) WHERE (a) RETURN count(*)
MATCH (a:Role) WHERE (a {name: 'agent'}) RETURN count(*)
MATCH (o:Object {name:'apple'})-[rs:IS_A*]->(k) RETURN k.name, reduce(p=0, r IN rs | 'a')
MATCH ()-->() RETURN *, count(*)
MATCH (a:Action) WHERE (a)-[:ACTS_ON]->+() RETURN a.name
MATCH (a:Action) RETURN size([(a)-[:ACTS_ON]->{1,2}(b) | b])
