/** Repeatable noise. Nothing here depends on the order in which it is asked for. */

/** A number from 0 to 1 for each triple of integers. */
export function hash(x: number, y = 0, seed = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 0x1000000;
}

export const clamp = (value: number, low = 0, high = 1): number => value < low ? low : value > high ? high : value;

const ease = (share: number): number => share * share * (3 - 2 * share);

/** Adds one octave of value noise with a whole number of cells each way, so that it wraps. */
function addOctave(field: Float32Array, width: number, across: number, down: number, weight: number): void {
  const height = field.length / width;
  // Each row of cell corners is spread across the width first, so that a pixel only blends two rows.
  const rows = new Float32Array(width * down);
  for (let row = 0; row < down; row++) {
    for (let x = 0, cell = -1, left = 0, right = 0; x < width; x++) {
      const u = x * across / width;
      if (Math.floor(u) !== cell) {
        cell = Math.floor(u);
        left = hash(row * across + cell, across, down);
        right = hash(row * across + (cell + 1) % across, across, down);
      }
      rows[row * width + x] = (left + (right - left) * ease(u - cell) - 0.5) * weight;
    }
  }
  for (let y = 0; y < height; y++) {
    const v = y * down / height, row = Math.floor(v), lower = ease(v - row);
    const top = row * width, bottom = (row + 1) % down * width;
    for (let x = 0; x < width; x++) field[y * width + x] += rows[top + x] + (rows[bottom + x] - rows[top + x]) * lower;
  }
}

const fields = new Map<string, Float32Array>();

/** Cloudy noise from about −0.5 to 0.5, by rows, that wraps both ways. Its largest features are a cell across. */
export function cloudField(width: number, height: number, cellX: number, cellY = cellX): Float32Array {
  const key = `${width} ${height} ${cellX} ${cellY}`;
  let field = fields.get(key);
  if (field) return field;
  field = new Float32Array(width * height);
  const across = Math.max(1, Math.round(width / cellX)), down = Math.max(1, Math.round(height / cellY));
  for (let octave = 0; octave < 4 && across << octave <= width && down << octave <= height; octave++) {
    addOctave(field, width, across << octave, down << octave, 0.8 * 0.58 ** octave);
  }
  fields.set(key, field);
  return field;
}

const BILLOW_SIZE = 128;
const billows = cloudField(BILLOW_SIZE, BILLOW_SIZE, 16);

/** Cloudy noise at any point. It repeats every 128 units. */
export const billow = (x: number, y: number): number =>
  billows[(Math.floor(y) & (BILLOW_SIZE - 1)) * BILLOW_SIZE + (Math.floor(x) & (BILLOW_SIZE - 1))];

/** Irregular cells that wrap: each pixel's distance to the border of its cell, and a number from 0 to 1 for the cell. */
export function cellField(width: number, height: number, cellX: number, cellY: number): [Float32Array, Float32Array] {
  const across = Math.max(1, Math.round(width / cellX)), down = Math.max(1, Math.round(height / cellY));
  const shiftX = new Float32Array(across * down).map((_, cell) => hash(cell, 1, cellX));
  const shiftY = new Float32Array(across * down).map((_, cell) => hash(cell, 2, cellY));
  const border = new Float32Array(width * height), label = new Float32Array(width * height);
  for (let pixel = 0; pixel < border.length; pixel++) {
    const u = pixel % width * across / width, v = Math.floor(pixel / width) * down / height;
    let first = 9, second = 9;
    for (let row = (v | 0) - 1; row <= (v | 0) + 1; row++) {
      for (let column = (u | 0) - 1; column <= (u | 0) + 1; column++) {
        const cell = (row + down) % down * across + (column + across) % across;
        const dx = column + shiftX[cell] - u, dy = row + shiftY[cell] - v, distance = dx * dx + dy * dy;
        if (distance < first) label[pixel] = (shiftX[cell] * 97) % 1;
        second = Math.min(second, Math.max(first, distance));
        first = Math.min(first, distance);
      }
    }
    border[pixel] = (Math.sqrt(second) - Math.sqrt(first)) * cellY / 2;
  }
  return [border, label];
}
