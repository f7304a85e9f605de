/** Samples a second, for everything. It is the OPL chip's own rate, on which the colour of its noisy patches depends. */
export const SAMPLE_RATE = 49716;
