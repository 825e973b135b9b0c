// Which picture a piece of terrain gets. A builder's name for it may choose a better one.

const PROPS = {
  pine: "pine fir cedar cypress",
  bamboo: "bamboo reed rush cane",
  cover: "tree willow alder oak elm maple bush shrub hedge thicket",
  table: "table desk bench counter altar workbench",
  stall: "stall booth awning tent",
  bales: "bale sack bundle coil hay",
  jar: "jar pot teapot urn tub barrel keg vat bowl kettle",
  pillar: "pillar post column chimney dummy mast stele",
  rock: "rock boulder stone outcrop",
  fence: "fence rail railing hurdle",
  bell: "bell gong",
  brazier: "brazier stove",
  cart: "cart wagon barrow",
  chest: "chest strongbox coffer box",
};
const BY_WORD = new Map(
  Object.entries(PROPS).flatMap(([prop, words]) => words.split(" ").map((word) => [word, prop])),
);
// The others have a picture that says what they do, which matters more than what they are.
const DRESSED = ["cover", "crate", "statue", "low_wall", "fire_hazard"];

/** Only the noun counts: an oak cabinet is no tree, and a stack of bowls is bowls.
 * @param {string} name
 */
export function propFor(name) {
  const nouns = name
    .toLowerCase()
    .split(" of ")
    .map((part) => part.match(/\p{L}+/gu)?.at(-1) ?? "");
  const singulars = nouns.flatMap((noun) => [
    noun.replace(/s$/, ""),
    noun.replace(/es$/, ""),
    noun,
  ]);
  return singulars.map((noun) => BY_WORD.get(noun)).find(Boolean);
}

/** @param {string} kind */
export const isBare = (kind) => kind === "open" || kind === "wall";

/** A builder's hazard has no picture of its own. @param {string} kind */
export const artOf = (kind) =>
  isBare(kind) || document.getElementById(`t-${kind}`) ? kind : "hazard";

/** Cover with no name is a bush, and with one that we do not know a plain screen.
 * @param {string} kind @param {string} name
 */
export function pictureOf(kind, name) {
  const plain = kind === "cover" && name ? "screen" : artOf(kind);
  return (DRESSED.includes(kind) && propFor(name)) || plain;
}
