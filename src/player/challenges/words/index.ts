import type { Language } from '../../../locale/language.ts';
import { en, type ChallengeWords } from './en.ts';
import { zhCN } from './zh-CN.ts';

export const challengeWords: Record<Language, ChallengeWords> = { en, 'zh-CN': zhCN };
