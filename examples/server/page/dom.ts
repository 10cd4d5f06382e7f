export function find(selector: string): HTMLElement {
  return document.querySelector(selector)!;
}

/** Leaves the same text alone, which a screen reader would read out again. */
export function say(selector: string, text: string): void {
  const element = find(selector);
  if (element.textContent !== text) element.textContent = text;
}

export function report(problem: string): void {
  say('#problem', problem);
}
