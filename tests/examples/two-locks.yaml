format: 2
id: two-locks
title: Two locks, taken in opposite orders

params:
  order: [opposite, same]
  crash: [false, true]

controls: []

scenarios:
  deadlock: {}
  one-order: { set: { order: same } }
  dead-holder: { set: { order: same, crash: true } }

files: { prices: 0, stock: 0 }

faults:
  - { only: { crash: true }, on: pricing, stop: true }

members:
  ann:
    turns:
      - do:
          - lock: prices
          - { id: pricing, work: pricing, takes: 2 }
          - lock: stock
          - { add: { prices: 1, stock: 1 }, takes: 3 }
          - unlock: stock
          - unlock: prices
  bo:
    turns:
      - do:
          - { only: { order: same }, lock: prices }
          - lock: stock
          - { work: counting, takes: 3 }
          - { only: { order: opposite }, lock: prices }
          - { add: { prices: 1, stock: 1 }, takes: 2 }
          - unlock: prices
          - unlock: stock

always:
  in-step: { equal: [{ file: prices }, { file: stock }] }

goal: { equal: [{ file: stock }, 2] }

expect:
  - { scenario: deadlock, that: { outcome: stalled }, reaches: [pass, stalled] }
  - { scenario: one-order, reaches: [pass] }
  - { scenario: dead-holder, that: { outcome: stalled, 'holder:prices': ann, 'alive:ann': false } }

text:
  en:
    scenarios: { deadlock: Opposite, one-order: One order, dead-holder: Crash }
    files: { prices: Price changes, stock: Stock changes }
    locks: { prices: Price list, stock: Stock list }
    rules: { in-step: Prices and stock change together }
    values: { pricing: sets prices, counting: counts stock }
  zh-CN:
    title: 两把锁，顺序相反
    scenarios: { deadlock: 顺序相反, one-order: 顺序一致, dead-holder: 中途停止 }
    members: { ann: 安安, bo: 小波 }
    files: { prices: 价格改动, stock: 库存改动 }
    locks: { prices: 价目表, stock: 库存表 }
    rules: { in-step: 价格和库存同时改动 }
    values: { pricing: 定价, counting: 盘点 }
