import type { Language } from '../../../locale/language.ts';
import { en, type GateWords } from './en.ts';
import { zhCN } from './zh-CN.ts';

export const gateWords: Record<Language, GateWords> = { en, 'zh-CN': zhCN };
