import type { Language } from '../../../locale/language.ts';
import { en, type MeasureWords } from './en.ts';
import { zhCN } from './zh-CN.ts';

export const measureWords: Record<Language, MeasureWords> = { en, 'zh-CN': zhCN };
