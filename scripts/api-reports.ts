import { resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { ENTRIES } from './entries.js';

// Holds each import path against its report in `api/` or, with --update, rewrites the report.

const configObjectFullPath = resolve('api-extractor.json');
const shared = ExtractorConfig.loadFile(configObjectFullPath);
const IGNORED = { logLevel: ExtractorLogLevel.None, addToApiReportFile: false };

for (const entry of Object.keys(ENTRIES)) {
  const reportFileName = entry === 'index' ? 'draughtskit' : entry;
  const config = ExtractorConfig.prepare({
    configObject: {
      ...shared,
      mainEntryPointFilePath: resolve(`dist/${entry}.d.cts`),
      apiReport: { ...shared.apiReport, enabled: true, reportFileName },
      // An add-on's types name the core's, which the tool takes for its own. TypeDoc checks those.
      ...(entry !== 'index' && {
        messages: {
          extractorMessageReporting: {
            ...shared.messages?.extractorMessageReporting,
            'ae-forgotten-export': IGNORED,
          },
        },
      }),
    },
    configObjectFullPath,
    packageJsonFullPath: resolve('package.json'),
  });
  const { succeeded } = Extractor.invoke(config, { localBuild: process.argv.includes('--update') });
  if (!succeeded) process.exitCode = 1;
}
