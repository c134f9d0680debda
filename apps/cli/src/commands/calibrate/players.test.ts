import { expect, it } from 'vitest';
import { sandbox } from '../../testing/cli.js';
import { readPlayers } from './players.js';

const levels = [
  { file: 'pack/one/007.json', name: 'Café, noir' },
  { file: 'pack/one/b.yaml', name: 'Twin' },
  { file: 'pack/two/b.yaml', name: 'Twin' },
];
const read = (content: string | Buffer, named = {}, pack = levels) =>
  readPlayers(sandbox({ 'p.csv': content }).path('p.csv'), pack, named);

it.each([
  'level,attempts,wins\n007.json,3000,1234',
  'Wins,Notes,File,Attempts\r\n1000,"a, b",one\\007.json,2000\r\n,,,\r\n234.0,,7,1e3\r\n',
  '\uFEFFsep=;\rExport of May;;\r\r Level name ; Plays (all) ;Passes\rCAFÉ, NOIR;3.000;1.234\r',
  'level,attempts,wins\n"Cafe\u0301, noir","3,000","1,234"\nlevel,attempts,wins\n# done',
  'id,name,attempts,wins\n99,"Café, noir",3\u202f000,1 234',
  'Level,Games,Win %\n7,2000,50\n7,1000,23.4',
  'Level,Plays,Passes,Win %\n7,3000,1234,41',
  'stage,winRate,playCount\n7,0.41133,3000',
  'Row Labels,Sum of Games played,Sum of Victories\nL7,3000,1234\nL7,0,0',
  'level_index,successful_attempts,failed_attempts\n7,1234,1766',
  'Lv.,Tries,% Cleared\n7,3000,41.133',
  'level,wins,fails\n7,1234,1766',
  '"level","attempts","wins"\r\n"7","3000","1234"\r\n',
  'id,attempts,wins\n7,3000,1234',
  'player_id,level,num_attempts,num_success\na,7,3000,1233\nb,7,0,1',
  '"Spring" pack, week 3\nlevel,attempts,wins,notes\n7,3000,1234,太难，需要调整',
  Buffer.from('\uFEFFlevel\tattempts\twins\r\nCafé, noir\t3000\t1234\r\n', 'utf16le'),
])('reads %j', (content) => {
  expect(read(content)).toMatchObject({
    results: new Map([[levels[0].file, { attempts: 3000, wins: 1234 }]]),
    unmatched: [],
  });
});

it('reports rows that name no level, or several', () => {
  const { results, unmatched } = read('level,attempts,wins\nb,1,1\ntwo/b,2,1\nTwin,1,1\nthree/b,1,1\nTotal,n/a,\n');
  expect([...results.keys()]).toEqual([levels[2].file]);
  expect(unmatched.map(({ line, reason }) => `${line} ${reason.slice(0, 12)}`)).toEqual([
    ...['2 could be any', '4 could be any', '5 is not among', '6 is not among'],
  ]);
});

const numbered = ['level-001.json', 'level-002.json', '03-match-4.json', '4-1.json'].map((file) => ({
  file,
  name: '',
}));

it('matches numbers to numbered files, and takes no row id for one', () => {
  const sheet = 'id,level_number,attempts,completed\n1,2,10,2\n2,Level 1,10,1\n3,3.0,10,3\n4,4,10,4';
  const { results, columns, unmatched } = read(sheet, {}, numbered);
  expect(numbered.map(({ file }) => results.get(file)?.wins)).toEqual([1, 2, 3, undefined]);
  expect(columns).toEqual({ level: 'level_number', attempts: 'attempts', wins: 'completed' });
  expect(unmatched).toMatchObject([{ level: '4' }]);
  expect(() => read('level id,level,attempts,wins\n1,2,9,1', {}, numbered)).toThrow(
    '"level id" and "level" could each',
  );
});

it.each([
  ['player,level,attempt,won\na,7,1,0\na,7,2,0\na,7,3,1', {}],
  ['level,outcome\n7,Fail\n7,lose\n7,WIN', {}],
  ['level,tries,won\n7,1,0\n7,2,0\n7,3,1', { result: 'won' }],
  ['user_id,level,move_count,did_win\na,7,20,false\na,7,3,quit\na,7,18,true', {}],
  ['user_id,level,attempts,completed\na,7,2,0\nb,7,1,1', {}],
  ['level,outcome,count\n7,fail,2\n7,win,1', { result: 'outcome', attempts: 'count' }],
  ['level,tries,won\n7,1,0\n7,2,1', { attempts: 'tries' }],
  ['Niveau;Parties;wins;Gagnées\n7;3;0;1', { level: 'niveau', attempts: 'Parties', wins: 'Gagnées' }],
])('finds one win in three attempts in %j with the columns %j', (content, named) => {
  expect([...read(content, named).results.values()]).toEqual([{ attempts: 3, wins: 1 }]);
});

it('gives every attempt of a row its result, where both are named', () => {
  const { results } = read('level,won,n\n7,1,120\n7,0,80', { result: 'won', attempts: 'n' });
  expect([...results.values()]).toEqual([{ attempts: 200, wins: 120 }]);
});

it('refuses a sheet that may count from 0, but not one with a level more', () => {
  const sheet = 'level,attempts,wins\n0,9,9\n1,9,8\n2,9,7\n';
  expect(() => read(sheet, {}, numbered)).toThrow('line 2: it has a level 0 but no level 3');
  expect(read(`${sheet}3,9,6`, {}, numbered).results.size).toBe(3);
});

it('refuses --columns that the sheet cannot have', () => {
  expect(() => read('level,attempts,wins', { wins: 'Passes' })).toThrow('no column is called "Passes"');
  expect(() => read('level,attempts,wins', { target: 'wins' })).toThrow('but no "target"');
});

it.each([
  ['7,10,5', 'no column surely holds the level or the attempts or the wins; the columns are "7", "10", "5"'],
  ['id,map,attempts,wins\n7,1,3,2', 'no column surely holds the level'],
  ['level,avg attempts,wins\n7,3,2', 'Add --columns "attempts=TITLE"'],
  ['level,attempt,won\n7,30,12', 'line 2: "won" must be a win or a loss'],
  ['level,tries,won\n7,1,0\n7,2,1', 'a row could be one attempt, or as many as "tries" says'],
  ['level,tries used,won\n7,4,1', 'as many as "tries used" says'],
  ['level,outcome,count\n7,win,120\n7,fail,80', '"result=outcome,attempts=count" if they all ended alike'],
  ['day,level,outcome,n\n1,7,win,120\n2,7,win,80', 'as many as "n" says'],
  ['level,outcome,f0_\n7,win,120\n7,fail,80', 'as many as another column says'],
  ['level,won,attempts\n7,true,120\n7,false,80', 'as many as "attempts" says'],
  ['user,level,tries,won\na,7,2,1\nb,7,1,0\nb,7,2,1', 'as many as "tries" says'],
  ['level,games,win %\n7,10,0.4', 'could be a fraction or a percentage'],
  ['world,level,attempts,wins\n1,7,3,2\n2,7,3,1', 'line 3: pack/one/007.json is also named under another "world"'],
  ['level,attempts,wins\n7,10,0.5', 'line 2: "wins" must be a whole number, not "0.5"'],
  ['level,attempts,wins\n\n7,10,', 'line 3: "wins" must be a whole number, not blank'],
  ['level,attempts,wins\n7,10,11', 'add up to 11 wins in only 10 attempts'],
  ['level,attempts,wins\n7,3,000,2', 'line 2 has more cells than the header'],
  ['level,attempts,wins\n7,30.000,12.000', 'could be thousands or decimals'],
  ['level,attempts,wins,Passes\n7,3,2,1', '"wins" and "Passes" could each hold the wins'],
  ['level,attempts,wins\n"7,3,2', 'line 2'],
  [Buffer.from('level,attempts,wins\nCafé,3,2', 'latin1'), 'line 2: not valid UTF-8'],
])('refuses %j', (content, message) => expect(() => read(content)).toThrow(message));
