// Bundles app.js as React Native does: node metro.js OUT exports|no-exports development|production
import { argv, cwd, stderr } from 'node:process';
import { getDefaultConfig, mergeConfig } from '@react-native/metro-config';
import { runBuild } from 'metro';

const [out, resolution, mode] = argv.slice(2);
const config = mergeConfig(getDefaultConfig(cwd()), {
  cacheStores: [],
  maxWorkers: 1,
  reporter: {
    update: ({ type, message }) => type === 'resolver_warning' && stderr.write(`${message}\n`),
  },
  watchFolders: [cwd()],
  fileMapCacheDirectory: cwd(),
  resolver: { useWatchman: false, unstable_enablePackageExports: resolution === 'exports' },
  // React Native's own start-up needs a device.
  serializer: { getModulesRunBeforeMainModule: () => [] },
});

await runBuild(config, {
  entry: 'app.js',
  bundleOut: out,
  platform: 'android',
  dev: mode === 'development',
  minify: false,
  unstable_transformProfile: 'hermes-stable',
});
