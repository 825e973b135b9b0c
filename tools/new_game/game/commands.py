from commands.cmdsets import CharacterCmdSet


class GameCmdSet(CharacterCmdSet):
    """Wulin's commands, and this game's own."""

    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
