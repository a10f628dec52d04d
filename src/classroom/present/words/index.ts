import type { Language } from '../../../locale/language.ts';
import { en, type PresentWords } from './en.ts';
import { zhCN } from './zh-CN.ts';

export const presentWords: Record<Language, PresentWords> = { en, 'zh-CN': zhCN };
