import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.markov import PREDICATES
from thematic_ros import InputError
from thematic_ros.logic import Predicate, Rule, World, infer, parse_formula
from thematic_ros.logic.world import relation


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "expected a predicate, !, EXIST or (, found the end of the formula"),
        ("p(a) & s", "found '&' at character 6; write ^"),
        ("p(a) or s", "found 'or' at character 6; write v"),
        ("p(a) -> s", "found '-' at character 6; write =>"),
        ("not p(a)", "found 'not' at character 1; write !"),
        ("forall a p(a)", "write !(EXIST x !(...))"),
        ("s => s => s", "expected parentheses to say which => comes first"),
        ("(p(a)", "expected ), found the end of the formula"),
        ("p(a b)", "expected a comma or ), found 'b'"),
        ("p(a,)", "expected a variable or a constant"),
        ("p(+A)", "expected a lower-case variable after +"),
        ("kinds(a,b)", "unknown predicate 'kinds'; did you mean 'kind'?"),
        ("q(a)", "expected 2 argument(s) in q(x,y), found 1"),
        ("q(a,a)", "expected one type for 'a', found x and y"),
        ("q(a,b) ^ a = b", "expected one type for"),
        ("s ^ a = b", "expected 'a' in a predicate"),
        ("EXIST A p(A)", "expected a lower-case variable after EXIST"),
        ("EXIST a p(b)", "EXIST names 'a', which its formula does not use"),
        ("EXIST a p(+a)", "+a is bound by EXIST"),
        ("!" * 21 + "s", "nested deeper than the limit"),
        (" ^ ".join("s" * 65), "more atoms than the limit"),
        (" <=> ".join("s" * 6), "uses of <=>"),
        ("s" + " " * 4000, "longer than the limit"),
        (" ^ ".join(f"p(a{n})" for n in range(17)), "more nested variables than the limit"),
    ],
)
def test_a_mistake_says_what_was_expected(text, message):
    with pytest.raises(InputError) as error:
        Rule("rule", parse_formula(text, PREDICATES)).compiled()
    assert message in str(error.value)


def test_names_that_mean_something_to_python_are_only_names():
    constant = '"\'); raise SystemExit #"'
    parsed = parse_formula(f"world(rows, {constant})", {"world": Predicate("world", ("a", "a"))})
    world = World({}, {})
    world.add_unknown("world", [("A", constant)])
    assert infer([Rule("rule", parsed, 1000.0)], world).marginals[1] == 1.0


WORDS = ["p(a)", "p(+b)", "q(a,c)", "r(a,b)", "r(b,X)", "s", "a != b", "b = X", "c = d"]
formulas = st.recursive(
    st.sampled_from(WORDS),
    lambda inner: (
        st.tuples(st.sampled_from(["!{}", "({})", "(EXIST a {})", "exist a,b {}"]), inner)
        | st.tuples(st.sampled_from(["{} ^ {}", "{} v {}", "{} => {}", "{} <=> {}"]), inner, inner)
    ).map(lambda form: form[0].format(*form[1:])),
    max_leaves=12,
)


@settings(max_examples=150)
@given(
    formulas,
    st.integers(0, 60),
    st.just("") | st.text('()!+=,"^v\\é\0 1A', max_size=3),
    st.booleans(),
)
def test_any_text_is_solved_or_refused(text, at, noise, hard):
    world = World({"x": ["X", "Z"], "y": ["Y"]}, {name: relation(()) for name in PREDICATES})
    world.add_unknown("p", [("X",), ("Z",)])
    try:
        parsed = parse_formula(text[:at] + noise + text[at:], PREDICATES)
        marginals = infer([Rule("rule", parsed, 1.0, hard=hard)], world).marginals
    except InputError:
        return
    assert all(-1e-12 <= chance <= 1 + 1e-12 for chance in marginals)
