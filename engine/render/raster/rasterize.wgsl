// Fills a scene's trapezoids. Each thread owns a strip of one column and paints the trapezoids of its bin over it in
// order, so translucency needs no synchronisation. The structs are those of scene/layout.ts, and
// gpu_rasterizer.ts supplies the constants.

struct Trapezoid {
  columns: u32,
  surface: u32,
  top_x: f32, top_y: f32, top_slope: f32,
  bottom_x: f32, bottom_y: f32, bottom_slope: f32,
}

// A gradient is its value at the origin, its change a column and its change a row.
struct Surface {
  nearness: vec3f, origin_x: f32,
  u: vec3f, origin_y: f32,
  v: vec3f, fog: f32,
  texels: i32, stride: i32, width: i32, height: i32,
  shade_table: i32, shade: i32, flags: u32, entity: i32,
}

struct Batch {
  width: i32,
  height: i32,
  bin_shift: u32,
  darkest_shade: i32,
  // The part of each bin's list that this dispatch draws.
  first: u32,
  count: u32,
}

@group(0) @binding(0) var<uniform> batch: Batch;
@group(0) @binding(1) var atlas: texture_2d<u32>;
@group(0) @binding(2) var<storage> bins: array<u32>;
@group(0) @binding(3) var<storage> trapezoids: array<Trapezoid>;
@group(0) @binding(4) var<storage> surfaces: array<Surface>;
// The palette index in the low byte and, with depth, the entity in the high half.
@group(0) @binding(5) var<storage, read_write> pixels: array<u32>;
@group(0) @binding(6) var<storage, read_write> depths: array<f32>;

const NO_ENTITY = 0xffff0000u;

fn byte_at(address: i32) -> i32 {
  return i32(textureLoad(atlas, vec2i(address & (ATLAS_ROW_BYTES - 1), address >> ATLAS_ROW_SHIFT), 0).r);
}

// A surface within one column.
struct Brush {
  // Nearness, u and v at the surface's origin row, and their change a row.
  at_origin: vec3f,
  per_row: vec3f,
  size: vec2f,
  // 0 if the texture does not repeat.
  per_repeat: vec2f,
  hole: i32,
}

struct Sample {
  color: i32,
  depth: f32,
  is_hole: bool,
}

fn sample_row(surface: Surface, brush: Brush, y: i32) -> Sample {
  let here = brush.at_origin + (f32(y) - surface.origin_y) * brush.per_row;
  let depth = 1.0 / here.x;
  let place = floor(here.yz * depth);
  let wrapped = place - floor((place + 0.5) * brush.per_repeat) * brush.size;
  let inside = vec2i(clamp(wrapped, vec2f(0.0), brush.size - 1.0));
  let texel = byte_at(surface.texels + inside.x * surface.stride + inside.y);
  let shade = i32(clamp(f32(surface.shade) + floor(depth * surface.fog), 0.0, f32(batch.darkest_shade)));
  return Sample(byte_at(surface.shade_table + shade * 256 + texel), depth, texel == brush.hole);
}

fn put(surface: Surface, at: i32, color: i32, depth: f32) {
  var entity = 0u;
  if (WITH_DEPTH) {
    if ((surface.flags & INTANGIBLE) != 0u) {
      entity = pixels[at] & NO_ENTITY;
    } else {
      entity = bitcast<u32>(surface.entity) << 16u;
      depths[at] = select(depth, SKY_DEPTH, (surface.flags & DISTANT) != 0u);
    }
  }
  pixels[at] = entity | u32(color);
}

fn fill(surface: Surface, x: i32, top: i32, bottom: i32) {
  let size = vec2f(f32(surface.width), f32(surface.height));
  let brush = Brush(
    vec3f(surface.nearness.x, surface.u.x, surface.v.x) +
      (f32(x) - surface.origin_x) * vec3f(surface.nearness.y, surface.u.y, surface.v.y),
    vec3f(surface.nearness.z, surface.u.z, surface.v.z),
    size,
    select(1.0 / size, vec2f(0.0), (surface.flags & CLAMPED) != 0u),
    select(-1, TRANSPARENT, (surface.flags & MASKED) != 0u),
  );
  // Two loops, because a software driver pays for both sides of a branch at every pixel.
  if ((surface.flags & TRANSLUCENT) == 0u) {
    for (var y = top; y < bottom; y++) {
      let front = sample_row(surface, brush, y);
      if (!front.is_hole) { put(surface, y * batch.width + x, front.color, front.depth); }
    }
  } else {
    let blend = select(BLEND, REVERSE_BLEND, (surface.flags & MORE_TRANSLUCENT) != 0u);
    for (var y = top; y < bottom; y++) {
      let front = sample_row(surface, brush, y);
      let at = y * batch.width + x;
      if (!front.is_hole) { put(surface, at, byte_at(blend + i32(pixels[at] & 255u) * 256 + front.color), front.depth); }
    }
  }
}

@compute @workgroup_size(GROUP_COLUMNS, GROUP_STRIPS)
fn rasterize(@builtin(global_invocation_id) thread: vec3u) {
  let x = i32(thread.x);
  let strip_top = i32(thread.y) * STRIP_ROWS;
  if (x >= batch.width || strip_top >= batch.height) { return; }
  let strip = vec2f(f32(strip_top), f32(min(strip_top + STRIP_ROWS, batch.height)));
  if (WITH_DEPTH && batch.first == 0u) {
    for (var y = strip_top; y < i32(strip.y); y++) {
      depths[y * batch.width + x] = SKY_DEPTH;
      pixels[y * batch.width + x] |= NO_ENTITY;
    }
  }
  let bin = thread.x >> batch.bin_shift;
  let first = bins[bin] + batch.first;
  let end = min(bins[bin + 1u], first + batch.count);
  for (var entry = first; entry < end; entry++) {
    let shape = trapezoids[bins[entry]];
    if (thread.x < (shape.columns & 0xffffu) || thread.x >= (shape.columns >> 16u)) { continue; }
    let edges = vec2f(shape.top_y, shape.bottom_y) +
      vec2f(shape.top_slope, shape.bottom_slope) * (f32(x) - vec2f(shape.top_x, shape.bottom_x));
    let rows = vec2i(clamp(ceil(edges), strip.xx, strip.yy));
    if (rows.x < rows.y) { fill(surfaces[shape.surface], x, rows.x, rows.y); }
  }
}
