/** Fetches a grammar or a font from the site. */
export async function fetchAsset(address: string): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded; reload the page`);
  return new Uint8Array(await response.arrayBuffer());
}
