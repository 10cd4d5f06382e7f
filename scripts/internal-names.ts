import ts from 'typescript';

export interface InternalNames {
  readonly names: readonly string[];
  /** The names that one object may hold together with this one. */
  readonly neighbors: (name: string) => readonly string[];
}

/**
 * The property names that only the library's own code can see, which the build shortens. A name
 * is kept if it is in the public types, if any use of it means a built-in or undeclared property,
 * or if it may be reached through a string.
 */
export function findInternalNames(entry: string): InternalNames {
  const config: unknown = ts.readConfigFile('tsconfig.json', (path) =>
    ts.sys.readFile(path),
  ).config;
  const program = ts.createProgram(
    [entry],
    ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
  );
  const checker = program.getTypeChecker();
  const declared = new Set<string>();
  const kept = new Set<string>();
  const shapes: string[][] = [];
  /** Optional, or beside a spread: such a name may meet one that its type does not show. */
  const loose = new Set<string>();

  function keepPublicMembers(node: ts.Node): void {
    if (ts.isBlock(node) || isInternal(node)) return;
    const name = memberName(node);
    if (name) kept.add(name);
    node.forEachChild(keepPublicMembers);
  }

  function keepUnlessOwn(name: ts.Node, owner: ts.Type): void {
    const declarations = alternativesOf(owner).flatMap(
      (type) => checker.getApparentType(type).getProperty(name.getText())?.declarations ?? [],
    );
    if (declarations.length === 0 || !declarations.every(isOwn)) kept.add(name.getText());
  }

  function keepKeys(key: ts.Node): void {
    for (const type of alternativesOf(checker.getTypeAtLocation(key))) {
      if (type.isStringLiteral()) kept.add(type.value);
    }
  }

  function visit(node: ts.Node): void {
    const name = memberName(node);
    if (name) declared.add(name);
    if (name && 'questionToken' in node && node.questionToken) loose.add(name);
    if (
      ts.isClassLike(node) ||
      ts.isInterfaceDeclaration(node) ||
      ts.isTypeLiteralNode(node) ||
      ts.isObjectLiteralExpression(node)
    ) {
      shapes.push(
        checker
          .getTypeAtLocation(node)
          .getProperties()
          .map(({ name }) => name),
      );
    }
    if (ts.isClassLike(node)) {
      shapes.push(node.members.flatMap((member) => memberName(member) ?? []));
    }
    if (ts.isPropertyAccessExpression(node)) {
      keepUnlessOwn(node.name, checker.getTypeAtLocation(node.expression));
    } else if (ts.isObjectBindingPattern(node)) {
      for (const { propertyName, name, dotDotDotToken } of node.elements) {
        if (!dotDotDotToken) keepUnlessOwn(propertyName ?? name, checker.getTypeAtLocation(node));
      }
    } else if (ts.isObjectLiteralExpression(node)) {
      const type = checker.getContextualType(node) ?? checker.getTypeAtLocation(node);
      for (const { name } of node.properties) {
        if (name) keepUnlessOwn(name, type);
        if (name && node.properties.some(ts.isSpreadAssignment)) loose.add(name.getText());
      }
    } else if (ts.isElementAccessExpression(node)) {
      keepKeys(node.argumentExpression);
    } else if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword) {
      keepKeys(node.left);
    }
    node.forEachChild(visit);
  }

  const library = checker.getSymbolAtLocation(program.getSourceFile(entry)!)!;
  for (const exported of checker.getExportsOfModule(library)) {
    checker.getAliasedSymbol(exported).declarations?.forEach(keepPublicMembers);
  }
  program.getSourceFiles().filter(isOwn).forEach(visit);
  const names = [...declared].filter((name) => !kept.has(name));
  return {
    names,
    neighbors: (name) =>
      loose.has(name)
        ? names
        : [...loose, ...shapes.filter((shape) => shape.includes(name)).flat()],
  };
}

function isOwn(node: ts.Node): boolean {
  return !node.getSourceFile().isDeclarationFile;
}

function alternativesOf(type: ts.Type): ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

function memberName(node: ts.Node): string | undefined {
  const isMember =
    ts.isClassElement(node) ||
    ts.isTypeElement(node) ||
    ts.isParameterPropertyDeclaration(node, node.parent);
  return isMember && node.name && ts.isIdentifier(node.name) ? node.name.text : undefined;
}

function isInternal(node: ts.Node): boolean {
  return ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');
}
