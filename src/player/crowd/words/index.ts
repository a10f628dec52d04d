import type { Language } from '../../../locale/language.ts';
import { en, type CrowdWords } from './en.ts';
import { zhCN } from './zh-CN.ts';

export const crowdWords: Record<Language, CrowdWords> = { en, 'zh-CN': zhCN };
