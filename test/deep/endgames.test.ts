import { test } from 'vitest';
import { describeFacts } from '../support/endgames.js';

describeFacts('english', 4, 4);
for (const id of ['international', 'killer', 'frisian', 'turkish']) describeFacts(id, 3, 3);

if (process.env.ALL_TABLES) {
  for (const id of ['russian', 'international', 'killer']) describeFacts(id, 4, 4);
  describeFacts('english', 5, 5);
} else {
  test.skip('the largest tables, which take five minutes: set ALL_TABLES');
}
