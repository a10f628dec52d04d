// JavaScript's and the DOM's APIs. Types tell whose method a call such as `menu.showPopover()` is.
import ts from 'typescript';
import { requireSupport } from './support.js';

/** TypeScript's names for built-in types, as the data spells them. */
const spelled = (name) =>
  name
    .replace(/^Readonly(?=Array|Map|Set)|Constructor$/, '')
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, 'TypedArray')
    .replace(/^IteratorObject$/, 'Iterator');

const placesOf = (...names) => [
  ['javascript', 'builtins', ...names],
  ['javascript', 'builtins', 'Intl', ...names],
  ['api', ...names],
];

const globalPlaces = (name) => [...placesOf(name), ['api', 'Window', name]];

export const scripts = {
  meta: { type: 'problem' },
  create(context) {
    const { program, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const builtIn = (symbol) =>
      symbol?.declarations?.filter((each) => program.isSourceFileDefaultLibrary(each.getSourceFile())) ?? [];

    /** The data lists a mixin's members under each interface that includes it, so every ancestor is tried. */
    function lineage(type) {
      if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
      if (!type.symbol) return [];
      const bases = checker.getDeclaredTypeOfSymbol(type.symbol).getBaseTypes() ?? [];
      return [type.symbol.name, ...bases.flatMap(lineage)];
    }

    function checkMember(object, { name, loc }) {
      const type = checker.getApparentType(getTypeAtLocation(object).getNonNullableType());
      const declarations = builtIn(type.getProperty(name));
      if (declarations.length === 0) return;
      const places = declarations.flatMap(({ parent }) => {
        // The DOM's static members are declared as `declare var URL: { parse(…) }`.
        if (ts.isTypeLiteralNode(parent)) return placesOf(parent.parent.name?.text, `${name}_static`);
        if (ts.isSourceFile(parent)) return globalPlaces(name);
        const owners = [...lineage(type), parent.name?.text ?? ''].map(spelled);
        return owners.flatMap((owner) => [...placesOf(owner, name), ...placesOf(owner, `${name}_static`)]);
      });
      requireSupport(context, loc, [
        ...places,
        ...(lineage(type).includes('Window') ? globalPlaces(name) : []),
      ]);
    }

    return {
      'MemberExpression[computed=false]': ({ object, property }) => checkMember(object, property),
      'ObjectPattern > Property[computed=false][key.type="Identifier"]': ({ parent, key }) =>
        checkMember(parent, key),
      Program() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope;
        for (const { identifier, isValueReference } of [
          ...through,
          ...variables.flatMap((each) => each.references),
        ])
          if (isValueReference !== false)
            requireSupport(context, identifier.loc, globalPlaces(identifier.name));
      },
    };
  },
};
