import { getVariant } from 'draughtskit';
import { loadWeights, serveSearch, type Weights } from 'draughtskit/search';

let weights: Weights | undefined;

// Jobs wait in a channel until the page has sent the weights of this worker's family, or given up on them.
const { port1: inbox, port2: outbox } = new MessageChannel();
addEventListener('message', ({ data }: MessageEvent<{ weights?: ArrayBuffer }>) => {
  if (!('weights' in data)) {
    inbox.postMessage(data);
    return;
  }
  try {
    weights = data.weights && loadWeights(getVariant(self.name), data.weights);
  } catch (error) {
    console.warn('The full weights could not be read, so the small ones are used.', error);
  }
  outbox.start();
});

const port = {
  addEventListener: outbox.addEventListener.bind(outbox),
  postMessage: self.postMessage.bind(self),
};
serveSearch(port, { weights: (variant) => weights?.adaptedTo(variant) });
