import { getVariant } from 'draughtskit';
import { loadWeights, type ServeOptions, serveSearch } from 'draughtskit/search';

/** A built-in variant has a file of its own. For house rules, only `weightsFor` knows the nearest kin. */
async function fetchWeights(id: string): Promise<ServeOptions['weights']> {
  if (id === '') return (await import('draughtskit/weights')).weightsFor;
  const response = await fetch(`weights/${id}.weights`);
  const weights = loadWeights(getVariant(id), await response.arrayBuffer());
  return () => weights;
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
