"""Help on objectives, bosses' phases and stealth."""

from combat.rules.guards import HALF_ARC
from combat.rules.tunable_numbers import Numbers
from combat.words import counted


def topics(n: Numbers) -> dict[str, list[str]]:
    return {
        "objectives": [
            "Some fights ask for more than beating everybody: to hold or reach a place, survive, "
            "protect or escort somebody, fell a leader, break something, or clear a platform.",
            "You lose as soon as one fails, and win when all are met. They are judged as each "
            "round ends, and the menu shows how they stand.",
            "combat objective: what is asked, where it is, and how it is won and lost.",
            "An ally fights on your side. A thing, such as a cart, has HP and is attacked by name.",
            "New ground and new fighters are announced a round ahead, on their hexes, and come as "
            "that round ends. 'combat threats' tells what is coming.",
        ],
        "phases": [
            "A boss changes at set HP: new abilities, help, or a change of the ground. No blow "
            "takes them under the next of those marks, so keep your qi when they are near one.",
            "The new phase begins as that round ends. It ends their harmful conditions, and the HP "
            "that they have lost no longer count as wounds.",
            "A boss with a phase to come cannot be taken down, or put off a platform.",
            "combat enemies: the HP at which they change, and their traits.",
        ],
        "stealth": [
            "Guards are unaware, suspicious or alarmed. Until one is alarmed, Done attacks nobody. "
            "Every order tells you whether it would be noticed.",
            "combat sneak: a quiet way to the objective, and what to do this round.",
            "combat guards: each one's facing, route and next steps. Add a name for what they see.",
            f"A guard sees {HALF_ARC} degrees to each side: {n.watch_sight} hexes in the light, "
            f"{n.dim_sight} in dim light and {n.dark_sight} in the dark. Within half of that you "
            "are seen plainly, which alarms them. A glimpse makes them suspicious, and one in a "
            "later round alarms them. In cover you are seen only from the next hex.",
            f"More than {counted(n.quiet_steps, 'step')} in a round, a Sprint, rough ground and "
            f"doors are heard {n.step_noise} hexes off, and an attack {n.fight_noise}. A guard who "
            "hears comes to look.",
            "takedown NAME: drop a guard who is not alarmed, from behind. It picks your move.",
            f"tactic distract HEX: throw a pebble. It draws guards within {n.toss_noise} hexes.",
            "tactic douse HEX: put out a lamp. A guard who faces it comes to look.",
            f"An alarmed guard raises the alarm {counted(n.alarm_rounds, 'round')} later, unless "
            "you stop them. Until the alarm you can use only quiet, non-lethal abilities.",
        ],
    }
