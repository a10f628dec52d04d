import type { TakeAwayWords } from './en.ts';

export const zhCN: TakeAwayWords = {
  offline: '下载离线副本',
  offlineHint: '一个 HTML 文件，没有网络也能用。',
  lesson: '本课',
  course: '全部课程',
  timeline: '时间线',
  timelineHint: '画到当前这一步，可放进幻灯片。',
  svg: '保存为 SVG',
  png: '保存为 PNG',
  paper: '纸质版',
  paperHint: '当前这一步和课文。',
  print: '打印',
  working: '正在生成文件…',
  saved: '已交给浏览器下载：',
  failed: '文件没能生成。请检查网络连接后重试。',
};
