import { find, say } from './dom.js';
import { addressOf, type Link, urlOfGame } from './links.js';

const DOWNLOAD_TIMEOUT = 10_000;

/** Shows a link in its box, with a button that copies it; or hides the box if there is no token. */
export function showLink(
  selector: string,
  { token, ...link }: Partial<Link> & { id: string },
): void {
  find(selector).hidden = !token;
  const box = find(`${selector} input`) as HTMLInputElement;
  const address = token && addressOf({ ...link, token });
  if (!address) return;
  // Setting it again would undo the player's selection.
  if (box.value !== address) box.value = address;
  box.onfocus = () => {
    box.select();
  };
  find(`${selector} button`).onclick = () => {
    box.focus();
    box.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- A page on plain HTTP has no other way.
    if (document.execCommand('copy')) say(`${selector} button`, 'Copied');
  };
}

/** Fetched, since a plain link would have to carry the token in its address. */
export async function downloadPdn(link: Link): Promise<void> {
  const headers = { Authorization: `Bearer ${link.token}` };
  const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT);
  const response = await fetch(`${urlOfGame(link)}/pdn`, { headers, signal });
  if (!response.ok) throw new Error(`Status ${response.status}`);
  const download = /filename="(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download }).click();
}
