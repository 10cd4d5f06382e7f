export const element = (id: string): HTMLElement => document.getElementById(id)!;
export const button = (id: string): HTMLButtonElement => element(id) as HTMLButtonElement;
export const dialog = (id: string): HTMLDialogElement => element(id) as HTMLDialogElement;
export const field = (id: string): HTMLInputElement => element(id) as HTMLInputElement;

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

export function on(id: string, type: string, action: () => unknown): void {
  element(id).addEventListener(type, () => void action());
}

/**
 * A closed list changes at every key, so a choice by keyboard waits for Enter, or for the list to be left.
 * Escape gives it up. Returns a setter of its value, which leaves it alone until then.
 */
export function onChosen(id: string, action: (value: string) => unknown): (value: string) => void {
  const list = field(id);
  let chosen = list.value;
  let isBrowsing = false;
  const settle = (): void => {
    isBrowsing = false;
    if (list.value !== chosen) void action((chosen = list.value));
  };
  list.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && isBrowsing) {
      event.preventDefault();
      settle();
    } else if (event.key === 'Escape') {
      list.value = chosen;
    } else if (!event.altKey && /^(Arrow|Page|Home|End|\S$)/.test(event.key)) {
      isBrowsing = true;
    }
  });
  list.addEventListener('pointerdown', () => (isBrowsing = false));
  list.addEventListener('blur', settle);
  list.addEventListener('change', () => {
    if (!isBrowsing) settle();
  });
  return (value) => {
    chosen = value;
    if (!isBrowsing) list.value = value;
  };
}

/** Leaves the same text alone, which a screen reader would read out again. */
export function write(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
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

/** Says whether the browser allowed it. If not, the text in the box `id` is selected for the user. */
export async function copy(text: string, id: string, statusId: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    write(statusId, 'Copied.');
    return true;
  } catch {
    field(id).select();
    write(statusId, 'The browser would not copy it. The text is selected, for you to copy.');
    return false;
  }
}
