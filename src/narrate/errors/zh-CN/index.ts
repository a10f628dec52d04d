import { translator, type Catalogue } from '../translate.ts';
import { files } from './files.ts';
import { links } from './links.ts';
import { meaning } from './meaning.ts';
import { shapes } from './shapes.ts';
import { terms } from './terms.ts';

const catalogue: Catalogue = {
  clauses: { ...links, ...files, ...shapes, ...meaning, ...terms },
  sentence: (clauses) => clauses.join('；'),
  aside: (clause, aside) => `${clause}（${aside}）`,
};

export const inChinese = translator(catalogue);
