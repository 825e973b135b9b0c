"""A fight's state as its events alone tell it."""

from collections import Counter

from msgspec import structs

from combat.rules import events as ev
from combat.rules.state import Fighter


class Replay:
    def __init__(self, fight):
        self.stealth = fight.stealth
        self.field = fight.field
        self.fighters = {who: structs.asdict(each) for who, each in fight.fighters.items()}
        for fighter in self.fighters.values():
            fighter["conditions"] = set(fighter["conditions"])
            fighter["alert"] = fighter["watch"] and fighter["watch"].alert
        self.outcome = None

    def apply(self, event):
        me = self.fighters.get(event.who)
        match event:
            case ev.Stepped() | ev.Pushed():
                mover = self.fighters[getattr(event, "target", event.who)]
                assert (mover["at"], mover["state"]) == (event.origin, "fighting")
                mover["at"] = event.to
            case ev.Reshaped():
                assert self.field.kind(event.at) is event.was
                self.field = self.field.changed({event.at: event.now})
            case ev.Healed():
                me["hp"] += event.hp
            case ev.Reckoned() | ev.Wounded():
                me["hp"] -= event.lost
            case ev.Degraded():
                me.update(hp=event.hp, max_hp=event.max_hp)
            case ev.QiChanged():
                me["qi"] += event.change
            case ev.Afflicted():
                me["conditions"].add(event.condition)
            case ev.Relieved():
                me["conditions"].remove(event.condition)
            case ev.Restyled():
                me["style"] = event.style
            case ev.KnockedOut():
                me["state"] = "down"
            case ev.Surrendered():
                me["state"] = "surrendered"
            case ev.Fled(escaped=True) | ev.Fell(below=True):
                me["state"] = "fled"
            case ev.Declared(orders=orders) if orders.action and orders.action.kind == "item":
                me["items"] = dict(Counter(me["items"]) - Counter([orders.action.name]))
            case ev.TakenDown():
                self.fighters[event.target]["hp"] = 0
            case ev.Ousted() | ev.Removed():
                me["state"] = "out"
            case ev.PhaseBegan():
                me["phase"] = event.number
            case ev.Noticed():
                me["alert"] = event.alert
            case ev.Calmed():
                me["alert"] = "unaware"
            case ev.AlarmRaised():
                self.stealth = False
                for each in self.fighters.values():
                    if each["watch"] and each["state"] == "fighting":
                        each["alert"] = "alarmed"
            case ev.Arrived():
                self.fighters[event.who] = structs.asdict(Fighter(event.who, "", "", event.at))
            case ev.Ended():
                self.outcome = event.outcome

    @property
    def taken(self):
        return [each["at"] for each in self.fighters.values() if each["state"] == "fighting"]
