from functools import partial

from combat.live import feed_pacing

COST = 0.01


def test_a_flood_of_questions_gets_its_share_of_time_and_its_last_answer(dojo, monkeypatch):
    flooder, other = dojo.player("Ash").link, dojo.player("Bo").link
    answered = []
    monkeypatch.setattr(feed_pacing, "thread_time", lambda: len(answered) * COST)
    for number in range(1000):
        feed_pacing.in_turn(flooder, "preview", partial(answered.append, number))
        dojo.clock.advance(0.01)
    assert answered[:20] == list(range(20))
    assert len(answered) * COST <= feed_pacing.BURST + 10 * feed_pacing.SHARE + 2 * COST
    feed_pacing.in_turn(other, "preview", partial(answered.append, "other"))
    assert answered[-1] == "other"
    dojo.wait(1)
    assert 999 in answered
