import { getVariant } from 'draughtskit';
import { loadWeights, type ServeOptions, serveSearch } from 'draughtskit/search';

async function fetchWeights(family: string): Promise<ServeOptions['weights']> {
  const response = await fetch(`weights/${family}.weights`);
  const weights = loadWeights(getVariant(family), await response.arrayBuffer());
  return (variant) => weights.adaptedTo(variant);
}

// A worker loses the messages that nothing listens for, so they wait in a channel meanwhile.
const { port1: inbox, port2: outbox } = new MessageChannel();
addEventListener('message', ({ data }) => {
  inbox.postMessage(data);
});

const weights = await fetchWeights(self.name).catch((error: unknown) => {
  console.warn('The full weights could not be loaded, so the small ones are used.', error);
  return undefined;
});
const port = {
  addEventListener: outbox.addEventListener.bind(outbox),
  postMessage: self.postMessage.bind(self),
};
serveSearch(port, { weights });
outbox.start();
