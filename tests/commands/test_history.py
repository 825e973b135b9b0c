def test_looking_back_names_no_style_that_was_not_studied(dojo):
    ash, bo = dojo.player("Ash"), dojo.player("Bo", style="Tiger", styles=("Tiger", "Shadow"))
    dojo.ask(ash, "spar bo")
    dojo.ask(bo, "accept", "cb attack, style shadow, done")
    dojo.ask(ash, "cb attack, done")
    dojo.ask(bo, "cb surrender, done")
    dojo.ask(ash, "done")
    number = dojo.ask(ash, "cb replay list").split()[1].rstrip(":")
    replay = f"cb replay {number} all"
    assert "Shadow style" in " ".join(dojo.ask(bo, replay).split())
    for line in (replay, "cb log 2", "cb last full"):
        told = dojo.ask(ash, line)
        assert "ound 2" in told and "Shadow" not in told and "Tiger" not in told
