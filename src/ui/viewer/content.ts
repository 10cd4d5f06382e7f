const BLOCKS = /^(p|div|li|pre)$/;

// Not `instanceof`, which fails for a node that another window has made.

function isText(node: Node): node is Text {
  return node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE;
}

function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

/** An element's text, with the line breaks that a page editor turned into markup, and without what is slotted. */
export function contentOf(parent: Element): string {
  return [...parent.childNodes]
    .map((node) => {
      if (isText(node)) return node.data;
      if (!isElement(node) || node.slot) return '';
      if (node.localName === 'br') {
        return node.nextSibling?.textContent?.startsWith('\n') ? '' : '\n';
      }
      return BLOCKS.test(node.localName) ? `\n${contentOf(node)}\n` : contentOf(node);
    })
    .join('');
}
