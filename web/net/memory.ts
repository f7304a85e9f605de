/** What a tab remembers of rooms across a reload. Where storage is denied, a reload joins as someone new. */

export function recall(name: string): string | undefined {
  try {
    return sessionStorage.getItem(`nextsector.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): void {
  try {
    sessionStorage.setItem(`nextsector.${name}`, value);
  } catch (error) {
    console.warn(error);
  }
}
