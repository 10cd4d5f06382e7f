import { find, say } from './dom.js';
import { addressOf, type Link, urlOfGame } from './links.js';

/** Shows a link in its box, with a button that copies it; or hides the box if there is no token. */
export function showLink(
  selector: string,
  { token, ...link }: Partial<Link> & { id: string },
): void {
  find(selector).hidden = !token;
  const box = find(`${selector} input`) as HTMLInputElement;
  if (!token || box.value) return;
  box.value = addressOf({ ...link, token });
  box.addEventListener('focus', () => {
    box.select();
  });
  const button = `${selector} button`;
  // Only a secure page may write to the clipboard. On any other, the player copies from the box.
  find(button).hidden = !isSecureContext;
  find(button).addEventListener('click', () => {
    navigator.clipboard.writeText(box.value).then(
      () => {
        say(button, 'Copied');
      },
      () => {
        box.focus();
      },
    );
  });
}

/** Fetched, since a plain link would have to carry the token in its address. */
export async function downloadPdn(link: Link): Promise<void> {
  const headers = { Authorization: `Bearer ${link.token}` };
  const response = await fetch(`${urlOfGame(link)}/pdn`, { headers });
  if (!response.ok) throw new Error(`Status ${response.status}`);
  const download = /filename="(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download }).click();
}
