import { zhCN as phrases } from '../../narrate/phrases/zh-CN.ts';
import type { Ui } from './en.ts';

const ui: Ui = {
  scenario: '场景',
  moreScenarios: '更多…',
  team: '智能体团队',
  mailbox: '邮箱',
  empty: '空',
  context: '私有上下文',
  notebook: '笔记本',
  tools: '工具：{tools}',
  outOfDate: '已过期',
  untrue: '不属实',
  was: '原为',
  copies: '×{count}',
  idle: '空闲',
  inTurn: '本轮进行中',
  workingOn: '正在做：{task}',
  stopped: '已停止',
  person: '真人',
  hasFloor: '轮到发言',

  board: '任务板 · 记录了什么',
  notPosted: '尚未创建',
  ready: '可以认领',
  waitsFor: '等待 {tasks}',
  waits: '等待中',
  brief: '任务说明：{facts}',
  abandoned: '不会再开始',
  files: '文件 · 事实是什么',
  notWritten: '尚未写入',
  checks: '检查 · 测过什么',
  checked: '{name} · 检查了什么',
  notChecked: '尚未执行',
  passed: '通过',
  failed: '未通过',

  whatIf: '如果…',
  why: '为什么？',
  playback: '播放控制',
  reset: '重置',
  back: '上一步',
  play: '播放',
  pause: '暂停',
  next: '下一步',
  recap: '小结',
  speed: '播放速度：{speed}×',
  position: '第 {move} 步，共 {total} 步',
  predict: '猜一猜',
  decide: '由你决定',
  decideAs: '现在你是{member}。{question}',
  right: '猜对了：{answer}',
  wrong: '你的猜测：{guess}；实际：{answer}',

  timeline: '时间线 · 可拖到任意一步',
  seek: '步数',
  legendBoundary: '轮次边界',
  legendQueued: '在邮箱里等待',
  legendStale: '与事实不符的认知',
  believes: '以为{fact}',
  loop: '第 {from}–{to} 步可以无限重复',
  attempt: '第 {count} 次',
  barrier: '第 {batch} 批通过',
  transcript: '文字记录',

  notLoaded: '这部分未能加载。请检查网络，然后刷新页面。',
  cannotOpen: '无法打开',
};

const translateError = (message: string) =>
  import('../../narrate/errors/zh-CN/index.ts').then(
    ({ inChinese }) => inChinese(message),
    () => message,
  );

export default { phrases, ui, translateError };
