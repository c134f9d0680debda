import { expect, it } from 'vitest';
import { sandbox } from '../../testing/cli.js';
import { readPlayers } from './players.js';

const levels = [
  { file: 'pack/one/007.json', name: 'Café, noir' },
  { file: 'pack/one/b.yaml', name: 'Twin' },
  { file: 'pack/two/b.yaml', name: 'Twin' },
];
const read = (content: string | Buffer) => readPlayers(sandbox({ 'p.csv': content }).path('p.csv'), levels);

it.each([
  'level,attempts,wins\n007.json,3000,1234',
  'Wins,Notes,File,Attempts\r\n1000,"a, b",one\\007.json,2000\r\n,,,\r\n234.0,,7,1e3\r\n',
  '\uFEFFsep=;\rExport of May;;\r\r Level name ; Plays (all) ;Passes\rCAFÉ, NOIR;3.000;1.234\r',
  'level,attempts,wins\n"Cafe\u0301, noir","3,000","1,234"\nlevel,attempts,wins\n# done',
  'id,name,attempts,wins\n99,"Café, noir",3\u202f000,1 234',
  Buffer.from('\uFEFFlevel\tattempts\twins\r\nCafé, noir\t3000\t1234\r\n', 'utf16le'),
])('reads %j', (content) => {
  expect(read(content)).toEqual({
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

it.each([
  ['7,10,5', 'no line names the columns'],
  ['level,attempts,wins\n7,10,0.5', 'line 2: wins must be a whole number, not "0.5"'],
  ['level,attempts,wins\n\n7,10,', 'line 3: wins must be a whole number, not blank'],
  ['level,attempts,wins\n7,10,11', 'line 2: 11 wins are more than the 10 attempts'],
  ['level,attempts,wins\n7,3,000,2', 'line 2 has more cells than the header'],
  ['level,attempts,wins\n7,30.000,12.000', 'could be thousands or decimals'],
  ['level,attempts,wins,Wins (paid)\n7,3,2,1', 'are both wins'],
  ['level,attempts,wins\n"7,3,2', 'line 2'],
  [Buffer.from('level,attempts,wins\nCafé,3,2', 'latin1'), 'line 2: not valid UTF-8'],
])('refuses %j', (content, message) => expect(() => read(content)).toThrow(message));
