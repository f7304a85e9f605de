/** Changes the page's address in place, so that a reload no longer asks for these. */
export function dropFromAddress(...names: string[]): void {
  const address = new URL(location.href);
  for (const name of names) address.searchParams.delete(name);
  if (address.href !== location.href) history.replaceState(null, "", address);
}
