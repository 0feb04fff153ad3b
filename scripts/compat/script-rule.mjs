// An ESLint rule against built-ins and web APIs that a supported browser lacks. It goes by types,
// so it also finds a method such as `list.toSorted()`, which eslint-plugin-compat can't.
import ts from 'typescript';
import { features, lackedBy } from './support.mjs';

const { api, javascript } = features;
const GLOBALS = { ...api.Window, ...api, ...javascript.builtins };

/** MDN's entries for a type, under any of the names that TypeScript's libraries give it. */
function entriesFor(typeName) {
  const name = typeName
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, 'TypedArray')
    .replace(/^IteratorObject$/, 'Iterator');
  return [name === 'Window' ? GLOBALS : GLOBALS[name], javascript.builtins.Intl[name]];
}

/** The interface, namespace or global whose member this is. */
function ownerOf(declaration) {
  const isOwner = (node) =>
    ts.isInterfaceDeclaration(node) ||
    ts.isModuleDeclaration(node) ||
    ts.isVariableDeclaration(node);
  return ts.findAncestor(declaration.parent, isOwner)?.name.text ?? 'Window';
}

export const scriptRule = {
  meta: { type: 'problem', messages: { lacked: '{{name}} is missing from {{browsers}}.' } },
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;

    function check(node, symbol, receiver) {
      const declaration = symbol?.declarations?.[0];
      if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
      // MDN lists a mixin's members under each interface that includes it.
      const owners = [ownerOf(declaration), receiver?.getSymbol()?.name ?? ''];
      const browsers = owners
        .flatMap(entriesFor)
        .map((entry) => lackedBy(entry?.[`${node.name}_static`] ?? entry?.[node.name]))
        .find(Boolean);
      if (browsers)
        context.report({ node, messageId: 'lacked', data: { name: node.name, browsers } });
    }

    return {
      'MemberExpression[computed=false]'({ object, property }) {
        check(property, getSymbolAtLocation(property), getTypeAtLocation(object));
      },
      'ObjectPattern > Property[computed=false]'({ parent, key }) {
        const type = getTypeAtLocation(parent);
        check(key, key.name && type.getProperty(key.name), type);
      },
      ':matches(CallExpression, NewExpression) > Identifier, MemberExpression > Identifier.object'(
        node,
      ) {
        check(node, getSymbolAtLocation(node));
      },
    };
  },
};
