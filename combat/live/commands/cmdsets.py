from evennia import CmdSet

from combat.live.commands.combat import CmdCombat, CmdMenuChoice, CmdOrder, CmdTakeDown


class CombatCmdSet(CmdSet):
    """For a game to add to its characters' commands."""

    key = "Combat"

    def at_cmdset_creation(self) -> None:
        self.add([CmdCombat, CmdOrder])


class MenuCmdSet(CmdSet):
    """A Combatant has it while in a fight."""

    key = "CombatMenu"
    priority = -5  # Under a character's own answer to what is no command, if they have one.

    def at_cmdset_creation(self) -> None:
        self.add([CmdMenuChoice, CmdTakeDown])
