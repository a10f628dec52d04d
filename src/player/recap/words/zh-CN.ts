import type { RecapWords } from './en.ts';

export const zhCN: RecapWords = {
  invite: { break: '轮到你了：能把它弄坏吗？', fix: '轮到你了：能把它修好吗？' },
  following: '接着看“{scenario}”',
  recapTitle: '事实、认知与记录',
  isTrue: '事实是什么',
  isBelieved: '成员以为什么',
  isRecorded: '记录了什么',

  met: '目标已达成。',
  unmet: '目标没有达成。',
  passed: '通过',
  failed: '未通过',
  noBeliefs: '成员的认知没有可疑之处。',
  noRecord: '没有任何记录。',
  doneButUnmet: '记录与事实不符：任务全都标为完成，目标却没有达成。',
  metButNotDone: '记录与事实不符：目标已经达成，却还有任务没标为完成。',
  misled: '{members}的认知与事实不符。',
  noGap: '这一次，认知和记录都没有偏离事实。',
};
