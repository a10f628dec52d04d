import type { Language } from '../../../locale/language.ts';
import { en, type RecapWords } from './en.ts';
import { zhCN } from './zh-CN.ts';

export const recapWords: Record<Language, RecapWords> = { en, 'zh-CN': zhCN };
