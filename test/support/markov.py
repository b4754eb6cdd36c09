"""Random rule sets, and a slow enumerator that shares no code with the engine.

A formula is a nested tuple: ("atom", name, arguments), ("=", a, b), ("!=", a, b), ("!", f),
("EXIST", variable, f) or (connective, f, g). A variable's first letter is its type.
"""

from dataclasses import dataclass, replace
from itertools import product
from math import exp, fsum

from thematic_ros.logic import Predicate, Rule, World, parse_formula
from thematic_ros.logic.world import relation

TYPES = {"p": "x", "q": "xy", "r": "xx", "s": "", "e": "y", "kind": "xk"}
PREDICATES = {name: Predicate(name, tuple(types)) for name, types in TYPES.items()} | {
    "kind": Predicate("kind", ("x", "k"), exclusive=(1,))
}
CONNECTIVES = {
    "<=>": lambda a, b: a == b,
    "=>": lambda a, b: not a or b,
    "v": lambda a, b: a or b,
    "^": lambda a, b: a and b,
}
TIGHTNESS = {"EXIST": 0, "<=>": 1, "=>": 2, "v": 3, "^": 4}


@dataclass
class Statement:
    formula: tuple
    weight: float | None  # None: hard
    plus: tuple = ()
    weights: dict | None = None


@dataclass
class Case:
    domains: dict
    true: set
    unknown: list
    blocks: list
    statements: list

    def rules(self):
        asked = {name for name, _ in self.unknown}
        predicates = {n: replace(p, is_evidence=n not in asked) for n, p in PREDICATES.items()}
        return [
            Rule(
                f"rule {number}",
                parse_formula(text_of(each.formula, each.plus), predicates),
                each.weight or 0.0,
                each.weights or {},
                hard=each.weight is None,
            )
            for number, each in enumerate(self.statements)
        ]

    def world(self):
        rows = {name: [row for of, row in sorted(self.true) if of == name] for name in TYPES}
        world = World(self.domains, {name: relation(rows[name]) for name in TYPES})
        for name, row in self.unknown:
            world.add_unknown(name, [row])
        world.blocks = [tuple(self.unknown.index(a) + 1 for a in block) for block in self.blocks]
        return world


def random_case(random, weight_scale=2.0, hard_share=0.2):
    sizes = {"x": random.randint(1, 3), "y": random.randint(0, 2), "k": random.choice([1, 3, 4])}
    domains = {of: [f"{of.upper()}{n}" for n in range(size)] for of, size in sizes.items()}
    true, unknown, blocks = set(), [], []
    for thing in domains["x"]:
        block = [("kind", (thing, kind)) for kind in domains["k"]]
        if len(unknown) < 4 and random.random() < 0.4:
            blocks.append(block)
            unknown += block
        else:
            true.add(random.choice(block))
    others = [
        (name, row)
        for name, types in TYPES.items()
        for row in product(*(domains[of] for of in types))
        if name != "kind"
    ]
    random.shuffle(others)
    count = random.randint(1, 6 - len(blocks))
    unknown += others[:count]
    true |= {atom for atom in others[count:] if random.random() < 0.5}
    random.shuffle(unknown)

    def weight():
        return weight_scale * random.choice([1, -1, random.uniform(-1, 1)])

    statements = []
    for _ in range(random.randint(1, 4)):
        formula = _random_formula(random, domains, random.randint(0, 3))
        if random.random() < hard_share:
            statements.append(Statement(formula, None))
            continue
        plus = tuple(name for name in free_in(formula) if random.random() < 0.3)
        rows = product(*(domains[name[0]] for name in plus))
        weights = {row: weight() for row in rows if plus and random.random() < 0.7}
        statements.append(Statement(formula, weight(), plus, weights))
    return Case(domains, true, unknown, blocks, statements)


def _random_formula(random, domains, depth):
    def argument(of):
        if domains[of] and random.random() < 0.25:
            return random.choice(domains[of])
        return random.choice(["x1", "x2"]) if of == "x" else of + "1"

    if depth == 0 or random.random() < 0.1:
        name = random.choice(list(TYPES))
        return ("atom", name, tuple(argument(of) for of in TYPES[name]))
    part, form = _random_formula(random, domains, depth - 1), random.random()
    free = free_in(part)
    if form < 0.15:
        return ("!", part)
    if form < 0.35 and free:
        return ("EXIST", random.choice(free), part)
    if form < 0.5 and free:
        variable = random.choice(free)
        other = (random.choice(["=", "!="]), variable, argument(variable[0]))
    else:
        other = _random_formula(random, domains, depth - 1)
    connectives = [c for c in CONNECTIVES if c != "<=>" or depth < 3]
    return (random.choice(connectives), *random.sample([part, other], 2))


def free_in(formula):
    form, *parts = formula
    if form in ("atom", "=", "!="):
        names = [name for name in (parts[1] if form == "atom" else parts) if name.islower()]
    elif form == "EXIST":
        names = [name for name in free_in(parts[1]) if name != parts[0]]
    else:
        names = [name for part in parts for name in free_in(part)]
    return list(dict.fromkeys(names))


def text_of(formula, plus=(), around=0):
    """Write only the parentheses that precedence needs, so that precedence is tested too."""
    form, *parts = formula
    if form == "atom":
        arguments = ",".join("+" * (name in plus) + name for name in parts[1])
        return f"{parts[0]}({arguments})" if arguments else parts[0]
    if form in ("=", "!="):
        return f" {form} ".join("+" * (name in plus) + name for name in parts)
    if form == "!":
        return "!" + text_of(parts[0], plus, 5)
    if form == "EXIST":
        text = f"EXIST {parts[0]} " + text_of(parts[1], set(plus) - {parts[0]})
    else:
        inside = TIGHTNESS[form] + (form == "=>")
        text = f" {form} ".join(text_of(part, plus, inside) for part in parts)
    return f"({text})" if TIGHTNESS[form] < around else text


def holds(formula, values, true, domains):
    form, *parts = formula
    if form == "atom":
        return (parts[0], tuple(values.get(name, name) for name in parts[1])) in true
    if form in ("=", "!="):
        return (values.get(parts[0], parts[0]) == values.get(parts[1], parts[1])) == (form == "=")
    if form == "!":
        return not holds(parts[0], values, true, domains)
    if form == "EXIST":
        options = domains[parts[0][0]]
        return any(holds(parts[1], values | {parts[0]: one}, true, domains) for one in options)
    return CONNECTIVES[form](*(holds(part, values, true, domains) for part in parts))


def enumerate_worlds(case):
    """Return each possible world's probability, keyed by the numbers of its true unknown atoms."""
    groundings = []
    for each in case.statements:
        names = free_in(each.formula)
        for row in product(*(case.domains[name[0]] for name in names)):
            values = dict(zip(names, row, strict=True))
            weight = (each.weights or {}).get(tuple(values[n] for n in each.plus), each.weight)
            groundings.append((each.formula, values, weight))
    scores = {}
    for choice in product([False, True], repeat=len(case.unknown)):
        chosen = {atom for atom, value in zip(case.unknown, choice, strict=True) if value}
        if any(len(chosen.intersection(block)) != 1 for block in case.blocks):
            continue
        true = case.true | chosen
        judged = [(holds(f, values, true, case.domains), w) for f, values, w in groundings]
        if all(value for value, weight in judged if weight is None):
            key = frozenset(case.unknown.index(atom) + 1 for atom in chosen)
            scores[key] = fsum(weight for value, weight in judged if value and weight)
    best = max(scores.values(), default=0.0)
    total = fsum(exp(score - best) for score in scores.values())
    return {key: exp(score - best) / total for key, score in scores.items()}


def marginals_of(worlds, size):
    return [fsum(p for true, p in worlds.items() if atom in true) for atom in range(1, size + 1)]
