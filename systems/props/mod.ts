import type { Behaviour } from "../behaviour.ts";
import { DECORATIONS } from "./decorations.ts";
import { FURNITURE } from "./furniture.ts";
import { GLASSWARE } from "./glassware.ts";
import { MACHINERY } from "./machinery.ts";
import { PLUMBING } from "./plumbing.ts";
import { REMAINS } from "./remains.ts";
import { VEGETATION } from "./vegetation.ts";

export const PROPS: readonly Behaviour[] = [
  ...DECORATIONS,
  ...FURNITURE,
  ...GLASSWARE,
  ...MACHINERY,
  ...PLUMBING,
  ...REMAINS,
  ...VEGETATION,
];
