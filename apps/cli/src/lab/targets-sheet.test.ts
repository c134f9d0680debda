import { expect, it } from 'vitest';
import { sandbox } from '../testing/cli.js';
import { readTargets } from './targets-sheet.js';

const read = (text: string, named = {}) =>
  readTargets(sandbox({ 't.csv': text }).path('t.csv'), [{ file: 'a.json', name: '' }], named).bands.get('a.json');

it.each([
  'level,target\na,0.3-0.4',
  'level,target\na,30 – 40%',
  'level,win rate\na,35%\na,0.35\na,',
  'Level;Win rate (%)\na;35',
  'Level,Win rate,Target pass rate\na,90%,35%',
  'level,low,high,target\na,,,35%',
  'file;min;max\na.json;0,3;,4',
])('reads %j', (text) => expect(read(text)).toEqual([0.3, 0.4]));

it('keeps the band of a single rate within 0 and 1', () => {
  expect(['4%', '0', '1'].map((rate) => read(`level,target\na,${rate}`))).toEqual([
    [0.02, 0.06],
    [0, 0.02],
    [0.94, 1],
  ]);
});

it.each([
  ['level,target\na,35', 'line 2: "35" is not a win rate'],
  ['level,plays,win rate\na,200,35%', 'no column surely holds the target'],
  ['level,target %\na,0.35', 'could be a fraction or a percentage'],
  ['level,low,high\na,0.4,0.3', 'line 2: "0.4 to 0.3"'],
  ['level,target\na,0.3\na.json,0.6', 'line 3: a.json has a different target'],
  ['level,min,max,target\na,80%,95%,40%', 'line 2: its target lies outside 80% to 95%'],
  ['level,target\na,', 'none of these levels'],
])('refuses %j', (text, message) => expect(() => read(text)).toThrow(message));

it('takes the column that it is told to', () => {
  expect(read('level,target,plan B\na,90%,35%', { target: 'Plan B' })).toEqual([0.3, 0.4]);
});
