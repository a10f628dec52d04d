import type { PresentWords } from './en.ts';

export const zhCN: PresentWords = {
  toolbar: '演示',
  keys: 'PageDown、PageUp 翻页 · 按“.”黑屏',
  holding: '等大家作答。再按一次揭晓答案。',
  answer: '答案：{answer}',
  timeline: '时间线',
  phones: '在手机上打开',
  tooLong: '链接太长，无法生成二维码。',
  leave: '退出',
  blank: '已黑屏，按任意键继续。',
};
