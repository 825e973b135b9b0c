# An NPC below master who is given none has some of these, always the same.
- {name: left circler, about: likes to circle to the left, move: circle left}
- {name: right circler, about: likes to circle to the right, move: circle right}
- {name: rooted, about: likes to stand and trade blows, move: stand}
- {name: flincher, about: steps back after being hurt, when: hurt, move: back}
- {name: presser, about: presses straight in after landing a blow, when: landed, move: in}
- {name: sweeper, about: 'expects you to circle, and sweeps for it', strike: left}
- {name: straight hitter, about: 'expects you to stand, and strikes straight', strike: front}
- {name: chaser, about: falls back on a plain attack after a miss, when: missed, strike: attack}
- {name: coverer, about: covers up after being hurt, when: hurt, strike: defend}
