/** The name of the worklet's processor. Its code is bundled from worklet.ts as `worklet.js`, beside the page's. */
export const PROCESSOR_NAME = "nextsector";
