// Shows the rasterizer's palette indices on a target of any size.

@group(0) @binding(0) var<uniform> size: vec2u;
@group(0) @binding(1) var<storage> pixels: array<u32>;
@group(0) @binding(2) var colors: texture_2d<f32>;

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) share: vec2f,
}

// One triangle that covers the target.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> Corner {
  let share = 2.0 * vec2f(f32(index & 1u), f32(index >> 1u));
  return Corner(vec4f(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0), share);
}

@fragment
fn look_up(corner: Corner) -> @location(0) vec4f {
  let pixel = min(vec2u(corner.share * vec2f(size)), size - 1u);
  return textureLoad(colors, vec2u(pixels[pixel.y * size.x + pixel.x] & 255u, 0u), 0);
}
