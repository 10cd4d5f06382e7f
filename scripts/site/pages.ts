import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, relative, sep } from 'node:path';
import {
  Application,
  Comment,
  Converter,
  DocumentReflection,
  KindRouter,
  type NormalizedPath,
  type ProjectReflection,
  type Reflection,
  ReflectionGroup,
} from 'typedoc';

const IMAGE = /\.(png|jpe?g|gif|svg|webp)$/;

const pathFrom = (folder: string, path: string): string =>
  relative(folder, path).replaceAll(sep, '/');

/** The page's file, from the root of the repository. */
const fileOf = (page: Reflection): string =>
  pathFrom('.', page.project.files.getReflectionPath(page)!);

/** Gives a page its file's address, which lasts when its title changes. */
class FileRouter extends KindRouter {
  protected override getIdealBaseName(page: Reflection): string {
    if (!page.isDocument()) return super.getIdealBaseName(page);
    return fileOf(page)
      .replace(/^docs\/|\.md$/g, '')
      .toLowerCase();
  }
}

function titleOf(page: DocumentReflection): string {
  if (fileOf(page) === 'CHANGELOG.md') return 'Changelog';
  const heading = /^# (.+)/.exec(Comment.combineDisplayParts(page.content))?.[1];
  if (!heading) throw new Error(`${fileOf(page)} must start with a heading`);
  return heading.replaceAll('`', '');
}

/** The menu. Every page is in it, and the guides are in the order of the README's links to them. */
function sectionsOf(project: ProjectReflection): ReflectionGroup[] {
  const readme = readFileSync('README.md', 'utf8');
  const placeOf = (page: Reflection): number =>
    readme.includes(`(${fileOf(page)})`) ? readme.lastIndexOf(`(${fileOf(page)})`) : readme.length;
  const pages = [...project.documents!].sort((a, b) => a.name.localeCompare(b.name));
  const pagesIn = (folder: string): DocumentReflection[] =>
    pages.filter((page) => fileOf(page).startsWith(folder));
  const guides = pagesIn('docs/guides/').sort((a, b) => placeOf(a) - placeOf(b));
  const contributing = pagesIn('docs/contributing/');
  return Object.entries({
    Guides: guides,
    Reference: pages.filter((page) => !guides.includes(page) && !contributing.includes(page)),
    API: project.children!,
    Contributing: contributing,
  }).map(([title, children]) => Object.assign(new ReflectionGroup(title, project), { children }));
}

function listingOf(file: string): string {
  const language = extname(file).slice(1) || 'text';
  return `\`\`\`\`${language}\n${readFileSync(file, 'utf8')}\`\`\`\`\n`;
}

/** Shows a file, or every file of a folder. A browser would only download a copy of it. */
function addSourcePage(project: ProjectReflection, path: NormalizedPath): void {
  const name = pathFrom('.', path);
  const listings = statSync(path).isFile()
    ? [listingOf(path)]
    : readdirSync(path, { recursive: true, encoding: 'utf8' })
        .map((file) => join(path, file))
        .filter((file) => statSync(file).isFile())
        .map((file) => `## ${pathFrom(path, file)}\n${listingOf(file)}`);
  const text = [`# ${name}`, ...listings].join('\n');
  const page = new DocumentReflection(name, project, [{ kind: 'text', text }], {});
  page.relevanceBoost = 0;
  project.addChild(page);
  project.registerReflection(page, undefined, path);
}

interface MarkdownToken {
  type: string;
  content: string;
  children: MarkdownToken[] | null;
}

interface MarkdownParser {
  core: { ruler: { push(name: string, rule: (state: { tokens: MarkdownToken[] }) => void): void } };
}

/** Typedoc leaves a heading's `code` out of its anchor and the contents, unless it holds text. */
function readCodeInHeadings(parser: MarkdownParser): void {
  parser.core.ruler.push('code-in-headings', ({ tokens }) => {
    for (const token of tokens.flatMap(({ children }) => children ?? [])) {
      if (token.type === 'code_inline') token.children = [{ ...token, type: 'text' }];
    }
  });
}

/** Names the pages by their headings and the modules by their import paths, and sorts them. */
export function arrangePages(app: Application): void {
  app.renderer.defineRouter('files', FileRouter);
  app.on(Application.EVENT_BOOTSTRAP_END, () => {
    app.options.setValue('markdownItLoader', readCodeInHeadings);
  });
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    for (const module of project.children!) {
      module.name = module.name === 'core' ? 'draughtskit' : `draughtskit/${module.name}`;
    }
    for (const page of project.documents!) page.name = titleOf(page);
    project.groups = sectionsOf(project);
    for (const path of project.files.getMediaPaths()) {
      if (existsSync(path) && !IMAGE.test(path)) addSourcePage(project, path);
    }
  });
}
