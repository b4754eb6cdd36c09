from math import exp

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from thematic_ros import InputError
from thematic_ros.logic import ContradictionError, TooLargeError, infer_from_files

HEAD = "room = {Hall, Lab}\nsmoke(room)\nfire(room)\ndoor(room,room)\nrobotIn(room!)\n"
MODEL = HEAD + "// smoke means fire\n1.5 smoke(r) => fire(r)\n"
EVIDENCE = "smoke(Hall)\n!smoke(Lab)\n"
LIKELY = 1 / (1 + exp(-1.5))


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alchemy")

    def ask(model=MODEL, evidence=EVIDENCE, query="fire", encoding="utf-8"):
        files = {"m.mln": model, "e.db": evidence, "q.txt": query}
        for name, text in files.items():
            (folder / name).write_bytes(text.encode(encoding))
        return infer_from_files(*(folder / name for name in files))

    return ask


@pytest.mark.parametrize(
    "files",
    [
        {},
        {"encoding": "utf-16"},
        {"encoding": "utf-8-sig", "model": MODEL.replace("\n", " \t\r\n")},
        {"model": MODEL.replace("Hall, ", "Hall, // east\n  ")},
        {"model": MODEL.replace("1.5 ", "/* tuned\nby hand */ +15e-1/**/")},
        {"model": MODEL.replace("room = {Hall, Lab}\n", "")},
        {"evidence": "\nsmoke( Hall ) // seen\nsmoke(Hall)"},
        {"query": "fire(r)\nfire(Lab)"},
    ],
)
def test_ways_of_writing_the_same_thing(ask, files):
    assert ask(**files) == pytest.approx({"fire(Hall)": LIKELY, "fire(Lab)": 0.5})


def test_a_queried_atom_in_the_evidence_is_known(ask):
    assert ask(evidence="fire(Hall)\n!fire(Lab)") == {"fire(Hall)": 1.0, "fire(Lab)": 0.0}


def test_an_exclusive_argument_takes_one_value(ask):
    model = HEAD + "1.5 smoke(r) ^ robotIn(r)"
    assert list(ask(model, query="robotIn").values()) == pytest.approx([LIKELY, 1 - LIKELY])
    assert list(ask(model, "robotIn(Lab)", "robotIn").values()) == [0.0, 1.0]
    assert list(ask(model, "!robotIn(Lab)", "robotIn").values()) == [1.0, 0.0]


def test_ranges_quoted_constants_and_atoms_without_arguments(ask):
    model = 'n = {1,...,3}\nn = {"a // b, c"}\np(n)\nalarm\n0.5 p(x) v alarm'
    assert ask(model, "", "alarm") == pytest.approx({"alarm()": 1 / (1 + exp(-4 * 0.5))})


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"model": MODEL.replace("=> fire", "=> fier")},
            "m.mln:7: rule 'smoke means fire': unknown predicate 'fier'; did you mean 'fire'?",
        ),
        ({"model": HEAD + "fire(r) v smoke(r)"}, "m.mln:6: rule 'fire(r) v smoke(r)': expected ei"),
        ({"model": HEAD + "1 fire(r)."}, "either a weight before the formula or a full stop"),
        ({"model": HEAD + "1,5 fire(r)"}, "either a weight before the formula or a full stop"),
        ({"model": HEAD + "1e999 fire(r)"}, "expected a weight from"),
        ({"model": HEAD + "/* old\n1 fire(r)"}, "m.mln:6: expected */"),
        ({"model": "room = {Hall,\nfire(room)"}, "m.mln:1: expected }"),
        ({"model": "room = {hall}"}, "m.mln:1: expected a capitalised constant, found 'hall'"),
        ({"model": "n = {3,...,1}"}, "m.mln:1: expected a capitalised constant, found '...'"),
        ({"model": "n = {1,...,999999999}"}, "m.mln:1: more constants than the limit"),
        ({"model": "door(room room)"}, "m.mln:1: expected the name of a type"),
        ({"model": f"p({'t,' * 17})"}, "m.mln:1: more arguments than the limit"),
        ({"model": ""}, "m.mln: declares no predicate"),
        ({"evidence": "\nsmoke(hall)"}, "e.db:2: expected constants"),
        ({"evidence": "smoke(Lab) ^ fire(Lab)"}, "e.db:1: expected one atom"),
        ({"evidence": "smoke(Lab)\n!smoke(Lab)"}, "e.db:2: smoke(Lab) is true and false"),
        ({"evidence": "robotIn(Lab)\nrobotIn(Hall)"}, "e.db: robotIn(Lab) and robotIn(Hall) are"),
        ({"query": "fire(Hal)"}, "q.txt:1: 'Hal' is no room; did you mean 'Hall'?"),
        ({"query": "!fire(Lab)"}, "q.txt:1: expected an atom without !"),
        ({"query": "// nothing"}, "q.txt: asks for no atom"),
        ({"model": "room = {1,...,300}\n" + HEAD, "query": "door"}, "q.txt:1: more query atoms"),
    ],
)
def test_a_mistake_is_named_with_its_place(ask, files, message):
    with pytest.raises(InputError) as error:
        ask(**files)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("// culprit\n!smoke(r).", "the evidence breaks this hard rule"),
        ("fire(Lab).\nsmoke(r) => fire(r).\n// culprit\n!fire(Hall).\nfire(r).", "cannot all hold"),
    ],
)
def test_a_contradiction_names_the_hard_rule_that_completes_it(ask, rules, message):
    with pytest.raises(ContradictionError, match=f"rule 'culprit': .*{message}"):
        ask(HEAD + rules)


@pytest.mark.parametrize(
    ("rooms", "rule", "query", "cause"),
    [
        (30, "fire(a) ^ fire(b)", "fire", "ties 32 unknown atoms together"),
        (9, "door(a,b) ^ door(b,c) => door(a,c)", "door", "unknown atoms together"),
        (320, "fire(a) ^ fire(b)", "fire", "more terms than the limit"),
        (2000, "!door(a,b) ^ !door(b,c) ^ !door(c,d) ^ !door(d,a)", "fire", "steps"),
        (1001, "robotIn(a) ^ robotIn(Lab)", "robotIn", "more values than the limit"),
    ],
)
def test_a_rule_too_large_to_solve_is_refused_by_name(ask, rooms, rule, query, cause):
    model = f"room = {{1,...,{rooms}}}\n{HEAD}1 fire(r)\n// culprit\n0.1 {rule}\n1 !fire(r)"
    with pytest.raises(TooLargeError, match=f"m.mln:9: rule 'culprit': too large .*{cause}"):
        ask(model, query=query)


def test_a_variable_in_one_negated_atom_is_counted_not_enumerated(ask):
    model = f"room = {{1,...,19998}}\n{HEAD}0.0001 fire(a) => door(a,b)"
    evidence = "\n".join(f"fire({number})" for number in range(1, 101))
    answer = ask(model, evidence, "fire(Lab)")
    assert answer == pytest.approx({"fire(Lab)": 1 / (1 + exp(20_000 * 0.0001))})


def test_a_long_chain_is_solved(ask):
    model = HEAD + "fire(0).\ndoor(a,b) ^ fire(a) => fire(b)."
    evidence = "\n".join(f"door({number},{number + 1})" for number in range(1500))
    assert ask(model, evidence)["fire(1500)"] == pytest.approx(1.0)


PIECES = [
    *'(){},.!+="\n -^v?#\\\0é',
    "//",
    "/*",
    "*/",
    "...",
    "=>",
    "<=>",
    "1e9",
    "Lab",
    "EXIST r ",
]
edits = st.lists(
    st.tuples(st.integers(0, 200), st.integers(0, 4), st.sampled_from(PIECES)), max_size=2
)


@settings(max_examples=150)
@given(edits, edits, edits)
def test_damaged_files_give_probabilities_or_a_placed_error(ask, model, evidence, query):
    def damaged(text, changes):
        for at, length, piece in changes:
            at %= len(text) + 1
            text = text[:at] + piece + text[at + length :]
        return text

    texts = (MODEL + "EXIST r (fire(r) ^ robotIn(r)).", EVIDENCE, "fire\nrobotIn(r)")
    try:
        answers = ask(*map(damaged, texts, (model, evidence, query)))
    except InputError as error:
        problem = str(error)
    else:
        assert all(0 <= chance <= 1 for chance in answers.values())
        return
    assert any(name in problem for name in ("m.mln:", "e.db:", "q.txt:"))
