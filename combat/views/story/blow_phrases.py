"""The prose's words for an exchange: how it opens, and what comes of it."""

from combat.rules.effects import Position
from combat.views.story.set_piece_phrases import THING_RESULTS

BARE_VERBS = ("strike", "kick", "lash out", "jab", "swing")
MARKS = ("shoulder", "ribs", "thigh", "side", "hip", "chest", "shin")

LEAD_INS: dict[str, tuple[str, ...]] = {
    "qi": (
        "qi surging, ",
        "with a shout that is all qi, ",
        "in a rush of qi, ",
        "drawing on {a.their} qi, ",
        "with qi behind it, ",
        "alight with qi, ",
    ),
    "prone": ("from the ground, ",),
    "above": ("from above, ", "from the high ground, "),
    "below": ("from below, ",),
}

# For a bonus, on the attack or on armour. `{a}` has it, against `{b}`.
POSITION_LEAD_INS: dict[Position, str] = {
    "charging": "at full charge, ",
    "charged": "meeting the charge, ",
    "firm": "standing firm, ",
    "above": "from above, ",
    "cornered": "with {b.o} cornered, ",
    "flanked": "with {b.o} flanked, ",
    "narrow": "in the narrow space, ",
    "leaping": "out of the leap, ",
    "sheltered": "from shelter, ",
    "rough": "on rough ground, ",
}

OPENINGS: dict[str, tuple[str, ...]] = {
    "bare": (
        "{a} [$verb] at {b.o}",
        "{a} [feint] high, then [$verb] at {b.o}",
        "{a} [turn] on one heel and [$verb] at {b.o}",
        "{a} [$verb] at {b.o} without warning",
        "{a} [drop] low and [$verb] at {b.o}",
        "{a} [$verb] at {b.o} in a blur",
        "{a} [shift] {a.their} weight and [$verb] at {b.o}",
        "{a} [see] a gap and [$verb] at {b.o}",
        "{a} [let] out a breath and [$verb] at {b.o}",
    ),
    "melee": (
        "{a} [$verb] at {b.o} with {a.their} {weapon}",
        "{weapon} whistling, {a} [$verb] at {b.o}",
        "{a} [feint] with the {weapon}, then [$verb] at {b.o}",
        "{a} [whirl] {a.their} {weapon} and [$verb] at {b.o}",
        "{a} [$verb] at {b.o}, {weapon} a blur",
        "{a} [shift] {a.their} grip on the {weapon} and [$verb] at {b.o}",
        "{a} [see] a gap and [$verb] at {b.o} with the {weapon}",
        "{a} [bring] the {weapon} round and [$verb] at {b.o}",
        "{a} [$verb] low at {b.o} with the {weapon}",
    ),
    "bow": (
        "{a} [draw] {a.their} {weapon} and [$verb] at {b.o}",
        "{a} [let] fly at {b.o}",
        "{a} [send] a shaft humming at {b.o}",
    ),
    "thrown": (
        "{a} [$verb] {a.their} {weapon} at {b.o}",
        "with a snap of the wrist, {a} [$verb] {a.their} {weapon} at {b.o}",
        "{a} [send] {a.their} {weapon} spinning at {b.o}",
        "{a} [let] fly at {b.o} with {a.their} {weapon}",
    ),
    # These join the plain ones, where they are true.
    "answer.bare": ("{a} [$verb] back at {b.o}", "{a} [$verb] at {b.o} in answer"),
    "answer.melee": ("{a} [answer] {b.o} with the {weapon}", "{a} [$verb] back at {b.o}"),
    "arrival.bare": (
        "without breaking stride, {a} [$verb] at {b.o}",
        "on the last step {a} [$verb] at {b.o}",
    ),
    "arrival.melee": (
        "without breaking stride, {a} [$verb] at {b.o} with {a.their} {weapon}",
        "{weapon} already in motion, {a} [$verb] at {b.o}",
    ),
    "ability": (
        "{a} [unleash] {name} on {b.o}",
        "{a} [come] at {b.o} with {name}",
        "{a} [meet] {b.o} with {name}",
        "{a} [flow] into {name} against {b.o}",
    ),
    "form": ("{a} [$verb] at {b.o} with {name}",),
    "form.standing": (
        "{a} [$verb] with {name} just where {b} [stand]",
        "{a} [$verb] with {name} as {b} [stand] still",
    ),
    "form.circling": (
        "{a} [$verb] with {name} just where {b} [have] circled",
        "{a} [$verb] with {name} as {b} [circle] into it",
    ),
    "form.retreating": (
        "{a} [$verb] with {name} as {b} [give] ground",
        "{a} [$verb] with {name} right into {b.p} retreat",
    ),
    "form.advancing": (
        "{a} [$verb] with {name} as {b} [come] in",
        "{a} [$verb] with {name} right into {b.p} advance",
    ),
    "area": (
        "the same stroke reaches {b.o}",
        "{name} sweeps on over {b.o}",
        "{name} takes in {b.o} too",
    ),
    "unseen": ("out of nowhere, {a} [strike] at {b.o}", "{a} unseen [strike] at {b.o}"),
}

# These follow any opening, so none leans on its subject or on an edge, a fist or a point.
RESULTS: dict[str, tuple[str, ...]] = {
    **THING_RESULTS,
    "blow.unknown": (", and there is no telling how it lands",),
    "blow.stopped.dodge": (
        ", but {b} [twist] aside",
        ", but {b} [lean] clear of it",
        ", but {b} [bend] like a willow and it passes by",
    ),
    "blow.stopped.defend": (
        ", but {b} [turn] it aside",
        ", but {b.p} guard holds",
        ", but {b} [read] it early and [parry]",
        ", but it breaks on {b.p} guard like rain on tiles",
    ),
    "blow.stopped.cover": (", but {b.p} cover takes it", ", but {b} [duck] behind cover"),
    "blow.stopped.stance": (", but {b.p} {stance} turns it aside",),
    "blow.stopped.qi": (", but {b} [meet] it with a wall of qi", ", but {b.p} qi throws it back"),
    "blow.stopped.armour": (", but it rings off {b.o} as off a temple bell",),
    "blow.stopped.position": (", but it does not get through",),
    "blow.stopped.feeble": (", but there is no strength in it", ", but it goes nowhere"),
    "blow.graze": (
        ", but it only grazes {b.p} {mark}",
        ", but {b} [ride] the blow",
        ", but it glances off {b.p} {mark}",
        ", but it does no more than sting",
        ", but it barely brushes {b.o}",
    ),
    "blow.hurt.1": (
        ", catching {b.o} on the {mark}",
        ", and {b} [wince] as it finds {b.their} {mark}",
        ", scoring a sharp hit to the {mark}",
        ", and it bites into {b.p} {mark}",
        ", and {b} [are] half a beat too slow",
        ", clipping {b.p} {mark}",
        ", and {b} [grunt] as it goes home",
        ", and it slips through to {b.p} {mark}",
    ),
    "blow.hurt.2": (
        ", and it lands hard on {b.p} {mark}",
        ", and {b} [stagger] under the blow",
        ", driving the breath out of {b.o}",
        ", and the shock of it runs down to {b.p} heels",
        ", and {b} [double] over, clutching {b.their} {mark}",
    ),
    "blow.hurt.3": (
        ", and it lands like a thunderclap",
        ", and something cracks in {b.p} {mark}",
        ", and {b} [reel], coughing blood",
        ", and the world goes white for {b.o}",
    ),
    "spar.hurt.1": (
        ", scoring a touch on the {mark}",
        ", tapping {b.o} smartly on the {mark}",
        ", and {b} [are] half a beat too slow",
        ", and it finds {b.p} {mark}",
    ),
    "spar.hurt.2": (
        ", scoring cleanly on {b.p} {mark}",
        ", and {b} [are] caught wide open",
        ", and it lands squarely on {b.p} {mark}",
    ),
    "spar.hurt.3": (
        ", and in earnest it would have broken bone",
        ", and {b} never [see] it coming",
    ),
}
