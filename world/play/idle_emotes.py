"""NPCs' idle emotes: one in a room every few minutes, and only where a player is there to see."""

from combat.live import clock, randomness
from combat.live.errors import contained
from world.play.npcs import followers_of, is_npc, is_there_for, npcs_in
from world.protocols import Room, playing
from world.runtime.zone_objects import npc_spec

TICK_SECONDS = 30
CHANCE = 0.2


def tick() -> None:
    clock.after("emotes", TICK_SECONDS, tick)
    for room in filter(None, {character.location for character in playing()}):
        with contained():
            _stir(room)


def _stir(room: Room) -> None:
    dice = randomness.between_fights("idling", room.id)
    if dice.random() < CHANCE:
        players = [each for each in room.characters if not is_npc(each)]
        seen = [npc for npc in npcs_in(room) if any(is_there_for(npc, each) for each in players)]
        seen += dict.fromkeys(npc for each in players for npc in followers_of(each))
        acts = [(npc, text) for npc in seen for text in npc_spec(npc).emotes]
        for npc, text in dice.sample(acts, min(1, len(acts))):
            npc.emote(text, room)
