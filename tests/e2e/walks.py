"""Ways through the shipped world."""


def to_open_ground(client):
    """From the yard to the room beside it, where fights are in earnest."""
    client.ask("north", "Exits")
