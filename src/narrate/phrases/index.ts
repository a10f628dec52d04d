import type { Language } from '../../locale/language.ts';
import { en, type Phrases } from './en.ts';
import { zhCN } from './zh-CN.ts';

export const phrases: Record<Language, Phrases> = { en, 'zh-CN': zhCN };
