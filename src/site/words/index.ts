import type { Language } from '../../locale/language.ts';
import { en, type SiteWords } from './en.ts';
import { zhCN } from './zh-CN.ts';

export const siteWords: Record<Language, SiteWords> = { en, 'zh-CN': zhCN };
