import { serveSearch } from 'draughtskit/search';
import { weightsFor } from 'draughtskit/weights';

serveSearch(self, { weights: weightsFor });
