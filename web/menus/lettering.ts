/** Headings in the built-in game's own typeface. They are drawn as strokes, so they are sharp at any size. */
import { STROKES } from "../../content/paint/lettering.ts";
import { make } from "../dom.ts";

const SVG = "http://www.w3.org/2000/svg";
/** A letter's grid is 4 wide and 6 high. */
const ADVANCE = 6;

function drawWord(word: string): SVGElement {
  const outline = [...word].flatMap((letter, place) =>
    STROKES[letter].split(" ").map((stroke) =>
      `M${stroke.replace(/(.)(.)/g, (_, column, row) => `${place * ADVANCE + Number(column)},${row} `)}`
    )
  );
  const svg = document.createElementNS(SVG, "svg"), path = svg.appendChild(document.createElementNS(SVG, "path"));
  svg.setAttribute("viewBox", `-1 -1 ${word.length * ADVANCE} 8`);
  svg.ariaHidden = "true";
  path.setAttribute("d", outline.join(""));
  return svg;
}

/** The text itself stays, for those who hear the page. It is shown instead if the typeface lacks one of its letters. */
export function lettering(text: string): HTMLElement {
  const words = text.toUpperCase().match(/\S+/g) ?? [];
  if (![...words.join("")].every((letter) => letter in STROKES)) return make("span", { className: "plain" }, text);
  return make("span", { className: "lettering" }, make("span", { className: "unseen" }, text), ...words.map(drawWord));
}
