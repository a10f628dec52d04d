import type { Language } from '../../locale/language.ts';
import { en, type TakeAwayWords } from './en.ts';
import { zhCN } from './zh-CN.ts';

export const takeAwayWords: Record<Language, TakeAwayWords> = { en, 'zh-CN': zhCN };
