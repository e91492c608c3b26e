"""Random read queries on the kitchen graph, whose answers do not depend on the order of matching."""

_LABELS = ["", "", "", ":Action", ":Action", ":State", ":Object", ":Claim", ":State|Phrase", ":!Role"]
_TYPES = ["", ":CAUSES", ":CAUSES", ":REQUIRES", ":CAUSES|REQUIRES", ":IS_A", ":ACTS_ON|IS_A", ":ABOUT"]
_HOPS = ["", "", "", "", "", "*0..1", "*..2", "*2"]
_MAPS = [
    "",
    "",
    "",
    "",
    "",
    " {name: 'cut'}",
    " {verb: 'boil'}",
    " {attribute: 'solidity'}",
    " {noun: 'egg'}",
]
_FORMS = {
    "text": [
        *(
            "{node}.name",
            "{node}.name",
            "{node}.noun",
            "{node}.verb",
            "{node}.value",
            "{edge}.role",
            "'cut'",
            "'e'",
        ),
        *("type({edge})", "labels({node})[0]", "toUpper({text})", "({text} + {text})", "toString({number})"),
        *("coalesce({text}, {text})", "substring({text}, 1, 3)", "head({texts})", "startNode({edge}).name"),
        *("CASE WHEN {test} THEN {text} ELSE {text} END", "{texts}[-1]", "replace({text}, ' ', '')", "null"),
    ],
    "number": [
        *("{edge}.probability", "{edge}.support", "{edge}.voters", "0", "2", "0.8", "-3", "size({text})"),
        *(
            "({number} + {number})",
            "({number} * {number})",
            "({number} / 2)",
            "({number} % 3)",
            "size({texts})",
        ),
        *("round({number}, 1)", "toInteger({number})", "abs({number})", "COUNT {{ ({node}){step}() }}"),
    ],
    "texts": [
        *("{edge}.sources", "{edge}.licenses", "split({text}, ' ')", "[{text}, {text}]", "labels({node})"),
        *("[x IN {texts} WHERE x > {text} | x + '!']", "{texts}[1..]", "['cut', 'melt']"),
    ],
    "test": [
        *("{text} = {text}", "{text} < {text}", "{number} >= {number}", "{number} = {number}", "{edge}.hard"),
        *(
            "({test} AND {test})",
            "({test} OR {test})",
            "({test} XOR {test})",
            "(NOT {test})",
            "{text} IS NULL",
        ),
        *(
            "{text} IN {texts}",
            "{text} CONTAINS {text}",
            "{node} <> {node}",
            "{node}:Action",
            "{texts} = {texts}",
        ),
        *("exists(({node}){step}({node}))", "EXISTS {{ ({node}){step}(z) WHERE z.name > {text} }}"),
        *("any(x IN {texts} WHERE x = {text})", "{edge}.full", "{node}.name IN {texts}", "{text} =~ '.*e.*'"),
    ],
}


# What the embedded engine turns into one SQL statement; half of the queries keep to it.
_PLAIN_FORMS = {
    "text": [
        "{node}.name",
        "{node}.noun",
        "{node}.verb",
        "{node}.value",
        "{edge}.role",
        "'cut'",
        "type({edge})",
    ],
    "number": ["{edge}.probability", "{edge}.support", "{edge}.voters", "1", "0.8"],
    "texts": ["{edge}.sources", "{edge}.licenses"],
    "test": [
        *("{text} = {text}", "{text} < {text}", "{number} >= {number}", "{edge}.hard", "{node} <> {node}"),
        *("({test} AND {test})", "({test} OR {test})", "(NOT {test})", "{text} IS NULL", "{node}:Action"),
        *("{text} IN ['cut', 'egg']", "{text} IN []", "{text} CONTAINS {text}", "{text} STARTS WITH ''"),
    ],
}


def random_query(random, plain):
    return _Writer(random, plain).query()


class _Writer:
    def __init__(self, random, plain):
        self.plain, self.forms = plain, _PLAIN_FORMS if plain else _FORMS
        self.random, self.pick = random, random.choice
        self.nodes, self.edges, self.count, self.depth = [], [], 0, 0

    def query(self):
        clauses = [self.match("MATCH")]
        for _ in range(self.pick([0, 0, 1] if self.plain else [0, 1, 1, 2])):
            choices = [self.narrowed, self.optional, self.optional, self.joined]
            clauses.append(self.pick(choices[: 1 if self.plain else 4])())
        items = [f"{self['value']} AS c{number}" for number in range(self.pick([1, 2]))]
        order = ", ".join(f"c{number}{self.pick(['', ' DESC'])}" for number in range(len(items)))
        totals = [
            "count(*)",
            "count(DISTINCT {text})",
            "max({text})",
            "sum({number})",
            "avg({number})",
            "min({test})",
            "size(collect({texts}))",
        ]
        ending = self.pick(["", "", f" ORDER BY {order}", f" ORDER BY {order} SKIP 1 LIMIT 5"])
        if self.random.random() < 0.5:
            items.append(self.pick(totals).format_map(self) + " AS total")
        return f"{' '.join(clauses)} RETURN {self.pick(['', 'DISTINCT '])}{', '.join(items)}{ending}"

    def optional(self):
        return self.match("OPTIONAL MATCH")

    def joined(self):
        return self.match("MATCH")

    def narrowed(self):
        self.nodes, self.edges = self.random.sample(self.nodes, 1), self.edges[: not self.plain]
        kept = ", ".join(self.nodes + self.edges)
        if self.random.random() < 0.5:
            return f"WITH {kept}, count(*) AS n WHERE n < 3 OR {self['test']}"
        return f"WITH DISTINCT {kept}"

    def match(self, keyword):
        pattern = f"({self.pick(self.nodes)})" if self.nodes else self.node()
        for _ in range(self.pick([1, 1, 2])):
            hops, name = "" if self.plain else self.pick(_HOPS), self.fresh("r")
            self.edges += [name] * (not hops)
            pattern += self.step(name, hops) + self.node()
        return f"{keyword} {pattern}" + self.pick(["", f" WHERE {self['test']}"])

    def node(self):
        if self.nodes and self.random.random() < 0.1:
            return f"({self.pick(self.nodes)})"
        self.nodes.append(self.fresh("n"))
        return f"({self.nodes[-1]}{self.pick(_LABELS)}{self.pick(_MAPS[: 99 if self.count < 2 else 6])})"

    def step(self, name="", hops=""):
        return (
            self.pick(["-[%s]->", "-[%s]->", "<-[%s]-", "-[%s]-"][: 4 - self.plain])
            % f"{name}{self.pick(_TYPES)}{hops}"
        )

    def fresh(self, prefix):
        self.count += 1
        return f"{prefix}{self.count}"

    def __getitem__(self, kind):
        if kind in ("node", "edge"):
            return self.pick(self.nodes if kind == "node" else self.edges or ["(null)"])
        if kind == "step":
            return self.step()
        self.depth += 1
        forms = self.forms[self.pick(list(_FORMS)) if kind == "value" else kind]
        text = self.pick(forms if self.depth < 4 else forms[:2]).format_map(self)
        self.depth -= 1
        return text
