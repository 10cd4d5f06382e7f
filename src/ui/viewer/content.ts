const BLOCKS = /^(p|div|li|pre)$/;

/** An element's text, with the line breaks that a page editor turned into markup, and without what is slotted. */
export function contentOf(parent: Element): string {
  return [...parent.childNodes]
    .map((node) => {
      if (node instanceof Text) return node.data;
      if (!(node instanceof Element) || node.slot) return '';
      if (node.localName === 'br') {
        return node.nextSibling?.textContent?.startsWith('\n') ? '' : '\n';
      }
      return BLOCKS.test(node.localName) ? `\n${contentOf(node)}\n` : contentOf(node);
    })
    .join('');
}
