import type { Language } from '../../../locale/language.ts';
import { en, type ProgressWords } from './en.ts';
import { zhCN } from './zh-CN.ts';

export const progressWords: Record<Language, ProgressWords> = { en, 'zh-CN': zhCN };
