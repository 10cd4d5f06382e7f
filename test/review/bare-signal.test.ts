import { english, Game } from 'draughtskit';
import { reviewGame } from 'draughtskit/review';
import { expect, test } from 'vitest';

test('a signal with no reason, as in React Native, still rejects with an AbortError', async () => {
  const signal = Object.assign(new EventTarget(), { aborted: true });
  await expect(reviewGame(new Game(english), { signal })).rejects.toHaveProperty(
    'name',
    'AbortError',
  );
});
