from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_ros.clarification import read_reply
from thematic_ros.language import Phrasing, language_of
from thematic_ros.research.corpora.replies import scout_replies, tradr_replies
from thematic_ros.research.protocols.replies import by_first_keyword, classified, confusions

PHRASING, LISTS = Phrasing(language_of("en")), language_of("en").stock.replies
ORDER = "turn left ten degrees"


@pytest.mark.parametrize(
    ("reply", "kind", "text"),
    [
        ("Uh, yeah, that's right.", "yes", ORDER),
        ("yes, no worries", "yes", ORDER),
        ("yes, ten", "yes", ORDER),
        ("yes, and then stay there", "correction", f"{ORDER} and then stay there"),
        ("yes, take a picture", "correction", f"{ORDER}, take a picture"),
        ("yes, twenty", "correction", "turn left twenty degrees"),
        ("no right", "correction", "turn right ten degrees"),
        ("twenty, not ten", "correction", "turn left twenty degrees"),
        ("yes turn right now", "restatement", "turn right now"),
        ("no, turn right ten degrees", "restatement", "turn right ten degrees"),
        ("don't turn left ten degrees", "restatement", "don't turn left ten degrees"),
        ("that's not right", "no", ""),
        ("not left", "no", ""),
        ("yes, but slowly", "unsure", ""),
        ("left?", "unsure", ""),
        ("no idea", "unsure", ""),
        ("I didn't catch that", "again", ""),
        ("not yet", "hold", ""),
        ("no one is hurt", "new turn", ""),
        ("how is your battery", "new turn", ""),
    ],
)
def test_replies_to_a_read_back(reply, kind, text):
    assert read_reply(PHRASING, reply, [ORDER])[:2] == (kind, text)


@pytest.mark.parametrize(
    ("order", "reply", "corrected"),
    [
        ("go forward five metres", "back, not forward", "go back five metres"),
        (ORDER, "right instead of left", "turn right ten degrees"),
        ("turn left", "yes, ninety degrees", "turn left ninety degrees"),
        ("Go forward.", "Two metres", "Go forward two metres"),
    ],
)
def test_a_piece_is_put_into_the_order(order, reply, corrected):
    assert read_reply(PHRASING, reply, [order])[:2] == ("correction", corrected)


@pytest.mark.parametrize(
    ("reply", "kind", "text"),
    [
        ("fifty", "yes", "go fifty feet"),
        ("the first one", "yes", "go fifteen feet"),
        ("the latter", "yes", "go fifty feet"),
        ("not fifteen", "correction", "go fifty feet"),
        ("yes", "correction", "go fifteen feet"),
        ("sixty", "correction", "go sixty feet"),
        ("neither", "no", ""),
        ("both", "unsure", ""),
    ],
)
def test_replies_to_an_offer(reply, kind, text):
    assert read_reply(PHRASING, reply, ["go fifteen feet", "go fifty feet"])[:2] == (kind, text)


@given(
    st.lists(st.sampled_from([*LISTS["agree"], *LISTS["acknowledge"], ORDER, "left"]), max_size=2),
    st.sampled_from([*LISTS["disagree"], *LISTS["unsure"], *LISTS["hold"], *LISTS["cancel"]]),
    st.booleans(),
)
def test_no_yes_survives_a_refusal_or_a_doubt_beside_it(assents, objection, objects_first):
    clauses = [objection, *assents] if objects_first else [*assents, objection]
    assert read_reply(PHRASING, ", ".join(clauses), [ORDER]).kind != "yes"


def test_no_real_refusal_or_doubt_is_read_as_yes(shared):
    replies = [*scout_replies(), *tradr_replies("en"), *tradr_replies("de")]
    ours, peers = confusions(replies, classified), confusions(replies, by_first_keyword)
    assert len(replies) > 500
    assert [ours[label, "yes"] for label in ("no", "unsure", "differs")] == [0, 0, 0]
    assert peers["no", "yes"] > 0


def test_real_yeses_settle_at_once(shared):
    read = Counter(classified(each) for each in scout_replies() if each.label == "yes")
    assert read["yes"] + read["restatement"] >= 0.95 * read.total()
