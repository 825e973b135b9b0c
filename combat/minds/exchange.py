"""A round in melee as a guess: each step of a mind's own, against all that its foe may do."""

from combat.board.grid import Hex
from combat.minds.ability_worth import windup_worth
from combat.minds.conduct import Step, hold_of
from combat.minds.hazard_costs import hazard_cost, push_cost
from combat.minds.meetings import Feet, Meeting, Meetings
from combat.minds.positions import Blow, Footing, progress
from combat.minds.replies import Replies, Reply
from combat.minds.situation import Foe, Outlook
from combat.minds.vantage import Vantage
from combat.rules.bonuses import Standing
from combat.rules.damage import form_terms
from combat.rules.footwork import safe_steps
from combat.rules.forms import hexes_of
from combat.rules.orders import Move, Tactic
from combat.rules.preview import slide_of
from combat.rules.stances import NO_STANCE, Stance
from combat.rules.traits import weapon_of

_POSSIBLE = 0.08


class Exchange:
    def __init__(self, view: Outlook, foe: Foe) -> None:
        self.view, self.foe = view, foe
        self.vantage, self.meetings = Vantage(view, foe), Meetings(view, foe)
        self.engaged = self.meetings.engaged
        self.weapon = weapon_of(view.book, view.me, shooting=False)
        self.forms = [(form, hexes_of(form, view.me.at, foe.at)) for form in view.forms]
        self.my_steps = self._steps(view.me.at, foe.at) if view.points else {}
        self.their_steps = self._steps(foe.at, view.me.at) if foe.points else {}
        self.replies = Replies(self.meetings, self.my_steps, self.their_steps).likely()
        self._stakes: dict[tuple[Hex, Hex, bool, bool], tuple[int, int, float]] = {}
        self._shoves: dict[tuple[Hex, Hex], tuple[int, float]] = {}

    def _steps(self, at: Hex, other: Hex) -> dict[Step, Hex]:
        steps = safe_steps(self.view.book, self.view.field, at, other)
        return {step: to for step, to in steps.items() if to not in self.vantage.sides}

    def places(
        self, mine: Hex, theirs: Hex, stays: bool, they_stay: bool
    ) -> tuple[Standing, Standing]:
        me, them = self.view.me, self.foe.fighter
        return (
            Standing(mine, me.at, me.side, me.firm and stays and mine == me.at),
            Standing(theirs, them.at, them.side, them.firm and they_stay and theirs == them.at),
        )

    def _stake(
        self, mine: Hex, theirs: Hex, stays: bool, they_stay: bool
    ) -> tuple[int, int, float]:
        """The edge on each one's blows, and the harm of their shove."""
        key = mine, theirs, stays, they_stay
        if key not in self._stakes:
            edges = self.vantage.edges(*self.places(*key))
            self._stakes[key] = *edges, self.vantage.push_risk(theirs, self.view.me, mine)
        return self._stakes[key]

    def shove(self, mine: Hex, theirs: Hex) -> tuple[int, float]:
        """Its raw damage, and what else it changes."""
        if (mine, theirs) not in self._shoves:
            fight, them, worth = self.view.fight, self.foe.fighter, self.vantage.worth
            slide, duty = slide_of(fight, mine, them, theirs), self.view.duty
            hexes = slide.hexes
            raw = sum(push_cost(fight, mine, them, theirs))
            gain = worth(theirs, hexes[0]) - worth(mine, theirs) if hexes and not raw else 0
            if slide.ousts:
                gain = them.hp / 2  # beyond what the table gives for any raw damage
            elif hexes and not slide.drops and not duty.is_idle:
                gain += duty.dislodging(theirs, hexes[0]) + duty.worth(theirs) - duty.worth(mine)
            self._shoves[mine, theirs] = raw, gain
        return self._shoves[mine, theirs]

    def _land(self, blow: Blow, chance: float, edge: int, met: Meeting, stance: Stance) -> None:
        blow.hits += chance
        blow.edge += chance * edge
        if stance.shoves:
            raw, gain = self.shove(met.mine, met.theirs)
            blow.inflicts += chance * raw
            blow.worth += chance * gain

    def _windups(self, met: Meeting, reply: Reply, stance: Stance) -> tuple[float, float]:
        """What the two fighters' wind-ups come to; and what a plain attack's shove would save."""
        view, me, them = self.view, self.view.me, self.foe.fighter
        worth = saved = 0.0
        if them.windup and met.theirs == them.at and met.mine in them.windup.hexes:
            worth += (harm := windup_worth(view, them.windup, me))
            if stance.shoves and view.touches(met.mine, met.theirs):
                saved = -harm if slide_of(view.fight, met.mine, them, them.at).hexes else 0
        if me.windup and met.mine == me.at:
            shoved = reply.feet.hold == "shoves" and not view.traits.steadfast
            caught = [each for each in (*view.allies, *view.enemies) if each.id != them.id]
            caught = [each for each in caught if each.at in me.windup.hexes]
            caught += [them] if met.theirs in me.windup.hexes else []
            mine = 0 if shoved else sum(windup_worth(view, me.windup, each) for each in caught)
            worth += mine
            saved -= mine if stance.shoves else 0
        return worth, saved

    def footing(
        self, step: Step, move: Move | None, feet: Feet, stance: Stance = NO_STANCE
    ) -> Footing:
        view, foe, start = self.view, self.foe, self.view.me.at
        feet = feet._replace(hold=hold_of(stance))
        stays = step in ("stand", "chase")
        plain, swings = Blow(), {form: Blow() for form, _ in self.forms}
        worth = menace = their_edge = together = likeliest = 0.0
        best = Meeting(start, foe.at)
        # Where a chase ends is a guess, and announced ground is too dear to guess about.
        ends = (
            {self.meetings.my_path[-1]}
            if view.doomed and step == "chase" and not self.engaged
            else set()
        )
        winding = view.me.windup or foe.fighter.windup
        for reply in self.replies:
            they_stay = reply.feet.to in (None, foe.at)
            for met in self.meetings.of(feet, reply.feet):
                mine, theirs, early, share = met
                chance = reply.chance * share
                worth += chance * (self.vantage.worth(mine, theirs) + view.duty.worth(mine))
                if winding:
                    falling, saved = self._windups(met, reply, stance)
                    worth += chance * falling
                    plain.worth += chance * saved
                if view.doomed and chance > _POSSIBLE:
                    ends.add(mine)
                if chance > likeliest:
                    likeliest, best = chance, met
                if not view.touches(mine, theirs):
                    continue
                together += chance
                edge, against, peril = self._stake(mine, theirs, stays, they_stay)
                # An attack that needs no form is judged at once, by those who begin side by side.
                first = self._stake(start, foe.at, stays, they_stay) if self.engaged else None
                self._land(plain, chance, first[0] if first else edge, met, stance)
                menace += share * reply.plain
                their_edge += share * reply.plain * ((first[1] if first else against) + peril)
                if not early:
                    continue
                for form, hexes in self.forms:
                    if theirs in hexes:
                        bonus = sum(form_terms(form, hexes[theirs], self.weapon).values())
                        self._land(swings[form], chance, edge + bonus, met, stance)
                for weight, hexes, bonus in reply.forms:
                    if mine in hexes:
                        menace += share * weight
                        their_edge += share * weight * (against + bonus + peril)
        at = best.mine
        # Against a neighbour who stands, these go nowhere, so they are no way off a hazard.
        may_stay = self.engaged and step in ("in", "chase")
        ends.add(start if may_stay else at)
        footing = Footing(
            at,
            view.threat(at, target=(foe, menace, their_edge / menace if menace else 0)),
            move,
            plain.mean(),
            worth + progress(view, engaged=self.engaged) * together + view.looming(at, but=foe),
            suffers=max(hazard_cost(view.fight, each).standing for each in ends),
            tactic=Tactic(stance.key) if stance.key else None,
            step=step,
            swings={form: blow.mean() for form, blow in swings.items() if blow.hits},
            places=self.places(at, best.theirs, stays, True),
        )
        if stance.shoves:
            footing.suffers += sum(hazard_cost(view.fight, best.theirs))
        return footing
