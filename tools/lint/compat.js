// ESLint rules that refuse what a supported browser lacks, by browser-compat-data.
import { markup } from './markup.js';
import { scripts } from './scripts.js';
import { styles } from './styles.js';

export default { rules: { markup, scripts, styles } };
