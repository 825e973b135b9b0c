"""What a player has found out in a fight, and only that, shapes what they are told."""


def flat(text):
    return " ".join(text.split())


def begin(dojo, ash, bo):
    dojo.ask(ash, "spar bo")
    dojo.ask(bo, "accept")


def test_a_shove_that_failed_is_not_promised_again_even_after_a_restart(dojo):
    ash, bo = dojo.player("Ash"), dojo.player("Bo", style="Mountain", styles=("Mountain",))
    begin(dojo, ash, bo)
    shove = "cb action attack, tactic shove"
    dojo.ask(bo, "cb defend, move toward ash, done")
    assert "may stand firm" in flat(dojo.ask(ash, shove))
    dojo.ask(ash, "done")
    dojo.restart()
    again = flat(dojo.ask(ash, shove))
    assert "cannot budge" in again and "Mountain" not in again


def test_an_order_that_is_replaced_takes_back_what_it_caused(dojo):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    begin(dojo, ash, bo)
    dojo.ask(bo, "cb defend, move toward ash, done")
    dojo.ask(ash, "done")
    assert "would shove nobody" in flat(dojo.ask(ash, "cb attack, tactic shove, move away bo"))
    assert "Pushing Bo" in flat(dojo.ask(ash, "cb move stand"))


def test_a_studied_enemy_who_changes_style_is_unknown_again(dojo):
    ash = dojo.player("Ash", glimpses={"Bo": ("Tiger",)})
    bo = dojo.player("Bo", style="Tiger", styles=("Tiger", "Shadow"))
    begin(dojo, ash, bo)
    assert "Tiger" in dojo.ask(ash, "cb enemies")
    dojo.ask(bo, "cb defend, style shadow, done")
    dojo.ask(ash, "cb defend, done")
    assert "Shadow" in dojo.ask(bo, "cb status")
    assert "Shadow" not in dojo.ask(ash, "cb enemies")
