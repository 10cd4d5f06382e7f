import { serveSearch } from 'draughtskit/search';

serveSearch(self);
