import type { ProgressWords } from './en.ts';

export const zhCN: ProgressWords = {
  started: '已开始',
  finished: '已学完',
  predictions: '猜对 {count}/{total} 题',
  challenges: '完成 {count}/{total} 个挑战',
  title: '学习进度',
  kept: {
    browser: '进度只保存在这个浏览器里。要换浏览器，请先导出。',
    lms: '进度由你的学习平台保存。',
  },
  export: '导出',
  import: '导入',
  reset: '清空',
  imported: '已导入，并与原有进度合并。',
  nothingNew: '文件里的进度这里都已经有了。',
  refused: '没有导入任何内容。{reason}',
  reasons: {
    large: '文件太大，不像是进度文件。请选择用“导出”得到的文件。',
    foreign: '这不是进度文件，或者文件不完整。请选择用“导出”得到的文件。',
    newer: '这个文件来自更新版本的 Agent Team Lab，请在那个版本里导入。',
    unopened: '浏览器打不开这个文件，请重新选择。',
    damaged: '文件在“{entry}”处已损坏，请重新导出。',
  },
  confirm: '要清空学习进度吗？',
  consequence: '这个浏览器记下的课程、预测和挑战进度都会被清除，且无法恢复。你自己编写的课程不受影响。',
  cancel: '取消',
  erase: '清空我的进度',
  erased: '进度已清空。',
  unsaved: {
    browser: '浏览器没能保存你最新的进度，关闭页面后就会丢失。',
    lms: '你最新的进度没有传到学习平台。请从平台重新打开这门课。',
  },
  download: '下载我的进度',
  unreadable: {
    browser: '有些已保存的进度已损坏，或来自更新的版本。在你清空进度之前，它们会原样保留。',
    lms: '有些已保存的进度已损坏，或属于这门课的其他版本，将被替换。你的完成状态和分数不受影响。',
  },
  lmsFooter: '这里的一切都在你的浏览器里计算，没有运行语言模型。你的进度会发送给学习平台。',
  downloadUnreadable: '下载原有记录',
};
