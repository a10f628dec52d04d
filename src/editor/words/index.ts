import type { Language } from '../../locale/language.ts';
import { en, type EditorWords } from './en.ts';
import { zhCN } from './zh-CN.ts';

export const editorWords: Record<Language, EditorWords> = { en, 'zh-CN': zhCN };
