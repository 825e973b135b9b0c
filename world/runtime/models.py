"""What the database keeps about the world, beside Evennia's objects."""

import msgspec
from django.db import models

from world.zonefile.model import Sources


class Loaded(models.Model):
    """The files of the last good load, to go on with when those on disk have a fault."""

    id = models.AutoField(primary_key=True)
    sources = models.BinaryField()

    @classmethod
    def last_sources(cls) -> Sources | None:
        stored = cls.objects.values_list("sources", flat=True).first()
        return None if stored is None else msgspec.msgpack.decode(stored, type=Sources)


class Piece(models.Model):
    """Ties an object to the room, exit or post that it was made for."""

    thing = models.OneToOneField(
        "objects.ObjectDB", models.CASCADE, primary_key=True, related_name="+"
    )
    kind = models.CharField(max_length=8)  # room, exit, npc; from a trigger, guest or follower
    key = models.CharField(max_length=500)
    stamp = models.TextField()  # what it was last made to look like

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "key"], name="one_piece_to_a_key")]
