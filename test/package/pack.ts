import { join } from 'node:path';
import { createProject, ROOT } from './project.js';

/** Builds and packs once, for all the package's tests. */
export default function setup({ provide }) {
  const project = createProject();
  const name = project.run('npm', 'pack', ROOT, '--silent').trim().split('\n').at(-1);
  provide('tarball', join(project.folder, name));
  return project.remove;
}
