// A fighter's health in words. A spar hurts nobody, and counts the touches taken instead.

/** `HP 4/6`, or in a spar `Touches 2/6`.
 * @param {{hp: number, maxhp: number}} fighter @param {boolean} spar
 */
export const healthWords = ({ hp, maxhp }, spar) =>
  spar ? `Touches ${maxhp - hp}/${maxhp}` : `HP ${hp}/${maxhp}`;
