/** Memory that geometry queries reuse, so that they allocate nothing. */
export interface Workspace {
  readonly sectorQueue: Int16Array;
}

export function createWorkspace(sectorCount: number): Workspace {
  return { sectorQueue: new Int16Array(sectorCount + 1) };
}
