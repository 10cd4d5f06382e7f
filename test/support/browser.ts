import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
    )
    .find(existsSync);

export function launchChromium() {
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path');
  return chromium.launch({ executablePath, args: ['--disable-quic'] });
}
