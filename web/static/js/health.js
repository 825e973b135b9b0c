// A fighter's health as it is shown. A spar hurts nobody, and counts the touches taken instead.

/** @typedef {{hp: number, maxhp: number}} Vitals */

/** @param {Vitals} fighter @param {boolean} spar */
export const health = ({ hp, maxhp }, spar) => ({
  unit: spar ? "Touches" : "HP",
  count: spar ? maxhp - hp : hp,
  most: maxhp,
});

/** `HP 4/6`, or in a spar `Touches 2/6`. @param {Vitals} fighter @param {boolean} spar */
export function healthWords(fighter, spar) {
  const { unit, count, most } = health(fighter, spar);
  return `${unit} ${count}/${most}`;
}

/** `2 HP`, or in a spar `2 touches`. @param {number} amount @param {boolean} spar */
export const lossWords = (amount, spar) =>
  `${amount} ${spar ? (amount === 1 ? "touch" : "touches") : "HP"}`;
