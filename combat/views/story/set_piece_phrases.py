"""The words for stealth, things, escorts, phases and a changing field: the prose's, then speech's.

In a deed of a group, `{a}` is all of them. `{where}` is a deed's hexes.
"""

_CLUES = {
    "sight": "[glimpse] {b.o} at {at}",
    "body": "[glimpse] a body at {at}",
    "steps": "[hear] steps at {at}",
    "door": "[hear] the door at {at}",
    "toss": "[hear] something land at {at}",
    "lamp": "[see] the light go out at {at}",
    "fighting": "[hear] fighting at {at}",
}
_PROOFS = {
    "sight": "[see] {b.o} at {at}",
    "body": "[find] a body at {at}",
    "blow": "[feel] {b.p} attack",
}

SET_PIECE_PHRASES: dict[str, tuple[str, ...]] = {
    "act.wait.quiet": (
        "{a} [keep] still",
        "{a} [hold] {a.their} breath",
        "{a} [watch] and [listen]",
    ),
    "step.to.quiet": ("{a} [edge] to {at}", "{a} [ease] across to {at}"),
    "move.to.quiet": ("{a} [steal] to {at}", "{a} [slip] across to {at}", "{a} [creep] to {at}"),
    "step.toward.quiet": ("{a} [edge] toward {b.o}, to {at}",),
    "move.toward.quiet": ("{a} [steal] toward {b.o}, to {at}", "{a} [creep] toward {b.o}, to {at}"),
    "move.patrol": ("{a} [walk] on to {at}", "{a} [pace] to {at}", "{a} [stroll] to {at}"),
    "move.search": ("{a} [come] looking, as far as {at}", "{a} [search] as far as {at}"),
    "turn": ("{a} [turn] to face {way}",),
    **{
        f"notice.suspicious.{clue}": (f"{{a}} {words}, and [are] suspicious",)
        for clue, words in _CLUES.items()
    },
    **{
        f"notice.alarmed.{clue}": (f"{{a}} {words}, and [are] alarmed",)
        for clue, words in _PROOFS.items()
    },
    "calm": ("{a} [give] up the search, unaware again", "{a} [shrug], unaware again"),
    "toss": ("{a} [flick] a pebble, which clatters down at {at}", "{a} [lob] a pebble to {at}"),
    "takedown": ("{a} [take] {b.o} down", "In one soft motion {a} [take] {b.o} down"),
    "gone.out.quiet": ("{a} [sink] to the ground without a sound", "{a} [fold], silently"),
    "scene.douse": ("{a} [put] out the {thing} at {at}", "{a} [snuff] the {thing} at {at}"),
    "fumble.douse": ("{a} [are] in no position to put out the lamp",),
    "fumble.douse.range": ("{a} [are] too far off to put out the lamp",),
    "fumble.distract": ("{a} [have] no clear line for the pebble",),
    "fumble.distract.range": ("{a} [are] too far off to throw the pebble there",),
    "led": ("{a} [move] on to {at}", "{a} [go] on as far as {at}"),
    "led.alone": ("{a} [stay] put, for want of an escort",),
    "led.beset": ("{a} cannot go on with an enemy so close",),
    "led.held": ("{a} [are] held up at {at}",),
    "harm.thing": ("{a} [take] damage",),
    "afflicted.thing": ("{a} [are] now {name}",),
    "heal.thing": ("{a} [are] mended by {amount}",),
    "down.thing": ("{a} [lurch] at {at}",),
    "resist.thing": ("{name} does nothing to {a.o}",),
    "gone.out.thing": ("{a} [break] apart", "{a} [go] to pieces"),
    "harm.collapse": ("The ground drops away under {a.o} at {at}",),
    "scene.shift": ("The field changes at {where}: {thing}",),
    "scene.shift.cover": ("{thing} now covers {where}",),
    "scene.shift.clear": ("The ground is clear now at {where}",),
    "scene.shift.footing": ("There is footing again at {where}",),
    "scene.shift.drop": ("The ground gives way at {where}",),
    "arrive": ("{a} [join] the fight at {where}", "{a} [arrive] at {where}"),
    "wound": ("{a} [$verb] {amount}",),
    "wound.own": ("{a} [are] hurt",),
    "phase": ("A change comes over {a.o}",),
    "capped": ("It should have cost {a.o} more, but {a} [are] not done yet",),
    "relief.phase": ("{a} [shake] it off, no longer {name}",),
    "relief.phase.exhaustion": ("The exhaustion lifts from {a.o}",),
    "gone.ousted": (
        "{a} [are] off the platform, and out",
        "{a} [go] off the platform, and [are] out",
    ),
    "gone.removed": ("{a} [are] out of the fight",),
}

# As `blow_phrases.RESULTS`. Nothing says what a thing is made of.
THING_RESULTS: dict[str, tuple[str, ...]] = {
    "blow.unknown.thing": (", and there is no telling how it lands",),
    "blow.stopped.thing": (", but it leaves no mark",),
    "blow.graze.thing": (", but it leaves only a scratch", ", but it glances off"),
    "blow.hurt.1.thing": (", and it leaves its mark", ", and it goes home with a thud"),
    "blow.hurt.2.thing": (", and something cracks", ", and it lands with a crash"),
    "blow.hurt.3.thing": (", and pieces fly", ", and it lands like a thunderclap"),
}

SET_PIECE_FACTS: dict[str, str] = {
    "move.patrol": "{a} [walk] to {at}",
    "move.search": "{a} [search] as far as {at}",
    "turn": "{a} [turn] to face {way}",
    **{f"notice.suspicious.{clue}": f"{{a}} {words}: suspicious" for clue, words in _CLUES.items()},
    **{f"notice.alarmed.{clue}": f"{{a}} {words}: alarmed" for clue, words in _PROOFS.items()},
    "calm": "{a} [are] unaware again",
    "toss": "{a} [throw] a pebble to {at}",
    "takedown": "{a} [take] {b.o} down",
    "scene.douse": "{a} [put] out the {thing} at {at}",
    "fumble.douse": "{a} [have] no clear line to the lamp",
    "fumble.douse.range": "{a} [are] too far from the lamp",
    "fumble.distract": "{a} [have] no clear line for the pebble",
    "fumble.distract.range": "{a} cannot throw the pebble so far",
    "led": "{a} [move] on to {at}",
    "led.alone": "{a} [stay] put: no escort",
    "led.beset": "{a} [stay] put: enemy adjacent",
    "led.held": "{a} [are] held up at {at}",
    "blow.stopped.thing": "{a.p} attack does nothing to {b.o}",
    "harm.thing": "{a} [take] damage",
    "heal.thing": "{a} [are] mended by {amount}",
    "down.thing": "{a} [lurch] at {at}",
    "resist.thing": "{name} does nothing to {a.o}",
    "harm.collapse": "The ground drops away under {a.o}",
    "scene.shift": "There is now {thing} at {where}",
    "scene.shift.footing": "There is footing again at {where}",
    "scene.shift.drop": "The ground gives way at {where}",
    "arrive": "{a} [arrive] at {where}",
    "wound": "{a} [$verb] {amount}",
    "wound.own": "{a} [are] hurt",
    "capped": "{a.p} phase stops the rest of the damage",
    "relief.phase.exhaustion": "{a.p} exhaustion ends",
    "gone.ousted": "{a} [are] off the platform, and out",
    "gone.removed": "{a} [are] out of the fight",
}
