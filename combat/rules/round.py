"""One round, from everybody's orders to the new state (T1)."""

from collections.abc import Mapping

from combat.rules import events as ev
from combat.rules.abilities import Use
from combat.rules.actor import Actor
from combat.rules.blows import Attack, protectors
from combat.rules.book import Ability
from combat.rules.closing import close_round
from combat.rules.dice import Dice
from combat.rules.effects import Strike
from combat.rules.movement import Movement
from combat.rules.opening import open_round
from combat.rules.orders import Action, Choice, Orders
from combat.rules.pushes import Thrust, push_all
from combat.rules.scene import Scene
from combat.rules.scenery import work_scenery
from combat.rules.state import Fight
from combat.rules.targets import ability_in, points_for, range_of
from combat.rules.terrain import SCENERY
from combat.rules.walker import Walker


def resolve(fight: Fight, orders: Mapping[str, Orders], dice: Dice) -> tuple[Fight, list[ev.Event]]:
    """Resolves a round. `orders` are by fighter's id; a fighter with none attacks (I2)."""
    scene = open_round(fight, orders, dice)
    Timeline(scene).run()
    return close_round(scene), scene.events


class Timeline:
    """The 60 segments, of which only those in which something can happen are visited."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.attacks: dict[Actor, Attack] = {}
        self.strikes: dict[Actor, Use] = {}  # the abilities whose effects ride on blows
        self.uses: list[Use] = []  # those that have yet to go off
        self.workers: list[Actor] = []  # on the scenery
        walkers = [self._prepare(actor) for actor in scene.actors if actor.state == "fighting"]
        self.movement = Movement(scene, [walker for walker in walkers if walker])
        self.uses.sort(key=lambda use: use.turn)
        self.protected = protectors(scene)
        self.sought = -1  # the scene's changes when contact was last sought

    def _use(self, actor: Actor, ability: Ability, choice: Choice) -> Use:
        scene = self.scene
        within = range_of(scene.fight, ability, actor.weapon)
        item = isinstance(choice, Action) and choice.kind == "item"
        patient = isinstance(choice, Action) and not item
        return Use(
            scene, actor, ability, scene.by_id.get(choice.who), choice.at, within, item, patient
        )

    def _prepare(self, actor: Actor) -> Walker | None:
        scene, fight = self.scene, self.scene.fight
        action, tactic, move = actor.orders.action, actor.orders.tactic, actor.orders.move
        if action is None:
            return None
        quarry, within = None, 1
        ability = ability_in(fight, actor.was, action)
        use = self._use(actor, ability, action) if ability else None
        if use and use.ability.parts(Strike):
            self.strikes[actor] = use
        if action.kind == "attack" or (actor in self.strikes and ability and not ability.area):
            attack = self.attacks[actor] = Attack(
                scene, actor, scene.by_id.get(action.who), ability
            )
            quarry, within = attack.target, attack.within
        elif use:
            self.uses.append(use)
            if use.patient and use.target is not actor:
                quarry, within = use.target, use.within
        if tactic and (ability := ability_in(fight, actor.was, tactic)):
            self.uses.append(self._use(actor, ability, tactic))
        elif tactic and tactic.kind in SCENERY:
            self.workers.append(actor)

        walker = Walker(scene, actor, points_for(fight, actor.traits, actor.orders))
        if move is None and action.kind == "flee":
            walker.goal = fight.field.exits.get(action.name)
        elif move is None:
            walker.quarry, walker.within = quarry, within
        elif move.kind in ("toward", "away"):
            walker.quarry, walker.away = scene.by_id[move.who], move.kind == "away"
        elif move.kind == "flee":
            walker.goal = fight.field.exits.get(move.name)
        elif move.kind != "stand":
            walker.goal, walker.leap = move.at, ability_in(fight, actor.was, move)
            if walker.leap:
                self.uses.append(Use(scene, actor, walker.leap, None, None, 0))
        return walker if walker.goal is not None or walker.quarry else None

    def _next_segment(self) -> int:
        scene = self.scene
        now = scene.segment
        soonest = self.movement.next_segment()
        for attack in self.attacks.values():
            if attack.due and attack.due[-1][0] < soonest and attack.actor.state == "fighting":
                soonest = attack.due[-1][0]
        if now < scene.numbers.tactic_segment and (self.uses or self.workers or self.strikes):
            soonest = min(soonest, scene.numbers.tactic_segment)
        if self.uses:
            soonest = min(soonest, ev.SEGMENTS)
        if self.sought != scene.changes:
            soonest = now + 1  # a shove or a door may have brought somebody into range
        return soonest if soonest > now else now + 1

    def _seek_contact(self) -> None:
        self.sought = self.scene.changes
        for attack in self.attacks.values():
            if not attack.engaged and attack.actor.state == "fighting":
                attack.seek_contact(self.attacks)

    def _tactics(self, thrusts: list[Thrust]) -> None:
        scene = self.scene
        uses, waiting = self.uses, []
        for use in uses:
            if use.actor.state != "fighting":
                continue
            if use.ability.slot == "move":
                use.help_self(thrusts)
            elif not use.go_off(thrusts, last_chance=scene.segment == ev.SEGMENTS):
                waiting.append(use)
        self.uses = waiting
        if scene.segment == scene.numbers.tactic_segment:
            for actor, use in self.strikes.items():
                if actor in self.attacks and actor.state == "fighting":
                    use.help_self(thrusts)
                    uses.append(use)
            work_scenery(scene, [actor for actor in self.workers if actor.state == "fighting"])
        for use in uses:
            use.lay_down()

    def _segment(self) -> None:
        scene = self.scene
        self.movement.take_steps()
        if self.sought != scene.changes:
            self._seek_contact()
        thrusts: list[Thrust] = []
        for actor, attack in self.attacks.items():
            if attack.due and attack.due[-1][0] <= scene.segment and actor.state == "fighting":
                first = attack.deal_blows(self.protected, thrusts)
                if first and attack.target and actor in self.strikes:
                    self.strikes[actor].push_with_blow(attack.target, thrusts)
        due = scene.segment - scene.numbers.tactic_segment
        if due == 0 or (due > 0 and self.uses):
            self._tactics(thrusts)
        if thrusts:
            push_all(scene, thrusts)
        if scene.hurt:
            scene.knock_outs()

    def run(self) -> None:
        scene = self.scene
        self._seek_contact()
        while (segment := self._next_segment()) <= ev.SEGMENTS:
            scene.segment = segment
            self._segment()
        self.movement.explain()
        for attack in self.attacks.values():
            attack.explain()
        scene.segment = ev.END
        for use in self.strikes.values():
            use.ride_blows()
