import pytest

from thematic_ros import InputError, Utterance, load_mission
from thematic_ros.repair import Repairer, memory, talk

HEARD, MEANT = "fetch the colonel", "fetch the kernel"


def best(repairer, speaker):
    return repairer.readings(Utterance(HEARD, speaker)).best.text


def test_a_pair_holds_for_its_speaker_until_it_is_cleared():
    repairer = Repairer()
    repairer.confirm("ann", HEARD, MEANT)
    assert (best(repairer, "ann"), best(repairer, "bob")) == (MEANT, HEARD)
    repairer.memory.clear("bob")
    assert list(repairer.memory) == [("ann", HEARD, MEANT)]
    repairer.memory.clear("ann")
    assert best(repairer, "ann") == HEARD


def test_it_is_restored_whole_or_not_at_all():
    first, second = Repairer(), Repairer()
    first.confirm("ann", HEARD, MEANT)
    second.memory.restore(first.memory.to_data())
    for damaged in ([], {"format": 2, "pairs": []}, {"format": 1, "pairs": [{"speaker": 1}]}):
        with pytest.raises(InputError):
            second.memory.restore(damaged)
    assert best(second, "ann") == MEANT


@pytest.mark.parametrize("pair", [("top", "stop"), ("stop", "top"), ("don't stop", "stop")])
def test_it_keeps_no_pair_that_makes_or_unmakes_a_call_for_help(pair):
    repairer = Repairer(mission=load_mission("tunnel"))
    repairer.confirm("ann", *pair)
    assert len(repairer.memory) == 0


def test_the_oldest_pairs_and_speakers_make_way_and_leave_no_trace():
    repairer = Repairer()
    repairer.confirm("ann", HEARD, MEANT)
    for number in range(memory.MAX_PAIRS):
        repairer.confirm("ann", f"go to room {number}", f"go to zone {number}")
    assert len(repairer.memory) <= memory.MAX_PAIRS
    assert "colonel" not in repairer.memory.of("ann").confusions.table
    assert best(repairer, "ann") == HEARD
    for number in range(memory.MAX_SPEAKERS):
        repairer.confirm(str(number), HEARD, MEANT)
    assert len(repairer.memory) == memory.MAX_SPEAKERS


def test_a_store_of_turns_levels_off_on_words_that_never_recur():
    turns, sizes = talk.RecentTurns(), []
    for number in range(talk.MAX_WORDS):
        words = tuple(f"{letter}{number}" for letter in "abcd")
        turns.add(words, words)
        for known in turns.ngrams.table:
            if known.startswith(f"a{number}"):
                turns.ngrams.totals(known)
        sizes.append((len(turns.ngrams.table), len(turns.ngrams._totals), len(turns._times)))
    assert sizes[-1] == sizes[len(sizes) // 2]


def test_when_all_the_pairs_are_too_many_the_speaker_with_most_gives_way():
    pairs = Repairer().memory
    pairs.add("quiet", "turn write", "turn right")
    for number in range(memory.MAX_TOTAL_WORDS // 20):
        text = f"{'go on and ' * 10}{number}"
        pairs.add(f"talker {number % 6}", text, text)
    assert sum(len(pair.recognised.split()) for pair in pairs) <= memory.MAX_TOTAL_WORDS
    assert ("quiet", "turn write", "turn right") in list(pairs)
