/** One typeface for messages, menus and signs: strokes on a grid 5 wide and 7 high, with cut corners. */
import type { Surface } from "./surface.ts";

/** Each stroke is a run of points, and each point is a column digit and a row digit. */
// deno-fmt-ignore
export const STROKES: Readonly<Record<string, string>> = {
  A: "060110304146 0343", B: "00063645443303 0030414233", C: "4130100105163645", D: "00063645413000",
  E: "40000646 0333", F: "400006 0333", G: "41301001051636454323", H: "0006 4046 0343", I: "1030 2026 1636",
  J: "4045361605", K: "0006 401303 1346", L: "000646", M: "0600224046", N: "0600 0145 4046",
  O: "100105163645413010", P: "06003041423303", Q: "100105163645413010 2446", R: "06003041423303 1346",
  S: "413010010213334445361605", T: "0040 2026", U: "000516364540", V: "0004264440", W: "0006244640",
  X: "00014546 40410506", Y: "0001234140 2326", Z: "004041050646",
  0: "100105163645413010", 1: "112026 1636", 2: "0110304142050646", 3: "01103041423323 334445361605",
  4: "30030444 3036", 5: "400002324345361605", 6: "3010010516364544330303", 7: "0040412426",
  8: "100102133344453616050413 3342413010", 9: "16364541301001021343",
  "!": "2024 2626", '"': "1011 3031", "#": "1115 3135 0242 0444", $: "4111021333443505 2026", "%": "0001 4105 4546",
  "&": "461211203132040516264344", "'": "2021", "(": "30212536", ")": "10212516", "*": "0145 4105 2125",
  "+": "0343 2125", ",": "2516", "-": "1333", ".": "2626", "/": "4006", ":": "2222 2525", ";": "2222 2516",
  "<": "301336", "=": "0242 0444", ">": "103316", "?": "011030414224 2626", "@": "36160501103041442422 2242",
  "[": "30101636", "\\": "0046", "]": "10303616", "^": "022042", _: "0646", "`": "1021", "{": "30212213242536",
  "|": "2026", "}": "10212233242516", "~": "03123443",
};

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

interface Pen {
  readonly colour: number;
  /** Stroke width in pixels. */
  readonly weight: number;
  readonly level?: number;
  readonly bulge?: number;
}

/** Draws one character so that its strokes stay inside the box. */
export function drawGlyph(surface: Surface, character: string, box: Box, pen: Pen): void {
  const strokes = STROKES[character.toUpperCase()];
  if (!strokes) return;
  const place = (start: number, room: number, steps: number, digit: string): number =>
    start + pen.weight / 2 + Math.round((room - pen.weight) * Number(digit) / steps);
  for (const stroke of strokes.split(" ")) {
    for (let point = 0; point + 2 < stroke.length; point += 2) {
      const [x0, x1] = [0, 2].map((next) => place(box.left, box.width, 4, stroke[point + next]));
      const [y0, y1] = [1, 3].map((next) => place(box.top, box.height, 6, stroke[point + next]));
      surface.rod(x0, y0, x1, y1, pen.weight / 2 + 0.1, pen.colour, pen.level ?? 0, pen.bulge ?? 0);
    }
  }
}

/** Centres a line of text in the box, as large as fits. */
export function drawText(surface: Surface, text: string, box: Box, ink: Omit<Pen, "weight">): void {
  const advance = Math.floor(Math.min(box.width / text.length, box.height * 0.95));
  const height = Math.floor(Math.min(box.height, advance * 1.7));
  const weight = Math.max(1, Math.round(advance / 5.5)), gap = Math.max(1, Math.round(advance / 7));
  const left = Math.round(box.left + (box.width - advance * text.length + gap) / 2);
  const top = Math.round(box.top + (box.height - height) / 2);
  [...text].forEach((character, place) =>
    drawGlyph(surface, character, { left: left + place * advance, top, width: advance - gap, height }, {
      ...ink,
      weight,
    })
  );
}

/** Three by five pixels: an octal digit for each row. */
// deno-fmt-ignore
const TINY: Readonly<Record<string, string>> = {
  A: "25755", B: "65656", C: "34443", D: "65556", E: "74647", F: "74644", G: "34553", H: "55755", I: "72227",
  J: "11152", K: "55655", L: "44447", M: "57755", N: "65555", O: "75557", P: "65644", Q: "25563", R: "65655",
  S: "34216", T: "72222", U: "55557", V: "55552", W: "55775", X: "55255", Y: "55222", Z: "71247",
  0: "75557", 1: "26227", 2: "71747", 3: "71317", 4: "55711", 5: "74717", 6: "74757", 7: "71122", 8: "75757",
  9: "75717", "!": "22202", '"': "55000", "#": "57575", $: "36236", "%": "51245", "&": "25253", "'": "22000",
  "(": "12221", ")": "42224", "*": "52500", "+": "02720", ",": "00024", "-": "00700", ".": "00002", "/": "11244",
  ":": "02020", ";": "02024", "<": "12421", "=": "07070", ">": "42124", "?": "61202", "@": "25743", "[": "32223",
  "\\": "44211", "]": "62226", "^": "25000", _: "00007", "`": "42000", "{": "32623", "|": "22222", "}": "62326",
};

export function drawTiny(surface: Surface, text: string, left: number, top: number, colour: number, level = 0): void {
  [...text.toUpperCase()].forEach((character, place) => {
    [...TINY[character] ?? ""].forEach((row, y) => {
      for (let x = 0; x < 3; x++) if (Number(row) & (4 >> x)) surface.dot(left + place * 4 + x, top + y, colour, level);
    });
  });
}
