import { variants } from 'draughtskit';

export const element = (id: string): HTMLElement => document.getElementById(id)!;
export const button = (id: string): HTMLButtonElement => element(id) as HTMLButtonElement;
export const dialog = (id: string): HTMLDialogElement => element(id) as HTMLDialogElement;
export const field = (id: string): HTMLInputElement => element(id) as HTMLInputElement;

export function on(id: string, type: string, action: () => unknown): void {
  element(id).addEventListener(type, () => void action());
}

/**
 * A closed list changes at every key, so a choice by keyboard waits for Enter, or for the list to be left.
 * Returns a setter of its value, which leaves it alone until then.
 */
export function onChosen(id: string, action: () => unknown): (value: string) => void {
  const list = element(id);
  let isBrowsing = false;
  const settle = (): void => {
    const hasChoice = isBrowsing;
    isBrowsing = false;
    if (hasChoice) void action();
  };
  list.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && isBrowsing) {
      event.preventDefault();
      settle();
    } else if (!event.altKey && /^(Arrow|Page|Home|End|\S$)/.test(event.key)) {
      isBrowsing = true;
    }
  });
  list.addEventListener('pointerdown', () => (isBrowsing = false));
  list.addEventListener('blur', settle);
  list.addEventListener('change', () => {
    if (!isBrowsing) void action();
  });
  return (value) => {
    if (!isBrowsing) field(id).value = value;
  };
}

/** Leaves the same text alone, which a screen reader would read out again. */
export function write(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

export function listVariants(id: string): void {
  const byName = [...variants].sort((a, b) => a.name.localeCompare(b.name));
  element(id).append(...byName.map((variant) => new Option(variant.name, variant.id)));
}

/** Unlike `confirm`, it does not stop the page. Escape means no. */
export function ask(question: string, yes: string): Promise<boolean> {
  const box = dialog('question');
  write('question-text', question);
  write('yes', yes);
  box.returnValue = '';
  box.showModal();
  return new Promise((resolve) => {
    box.onclose = () => {
      resolve(box.returnValue === 'yes');
    };
  });
}
