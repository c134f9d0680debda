import type { ReactNode } from 'react';

/** A distant and a near skyline for each chapter in turn, on a strip 1000 wide and 200 high. */
const SKYLINES = [
  // Rolling meadow
  ['M0 110Q130 30 300 95T620 80 1000 70V200H0z', 'M0 150Q200 100 420 150T800 135 1000 150V200H0z'],
  // Waves
  [`M0 100${'q31 26 62.5 0t62.5 0'.repeat(8)}V200H0z`, `M-40 150${'q40 30 80 0t80 0'.repeat(7)}V200H0z`],
  // Roofs, a lighthouse and sails
  [
    'M0 120h40V90l35-28 35 28v20h30V70l40-30 40 30v50h170l50-75v75h12V30l62 90h226l14-95h-8l22-24 22 24h-8l14 95h64V85l36-26 36 26v35h58V200H0z',
    `M0 155${'q25 16 50 0t50 0'.repeat(10)}V200H0z`,
  ],
  // Trees
  [
    `M0 135${'h52v-25a34 34 0 1 1 16 0v25h46v-16a22 22 0 1 1 12 0v16h41'.repeat(6)}V200H0z`,
    'M0 140Q250 175 500 148T1000 150V200H0z',
  ],
  // Cave rock
  [
    `M0 130${'l30-12 18-68 24 72 36 6 14-40 18 42 40-8 22-90 26 92 22 6'.repeat(4)}V200H0z`,
    `M0 160${'l60-16 50 20 70-10 70 6'.repeat(4)}V200H0z`,
  ],
  // Peaks
  [
    'M0 130l90-70 60 45 110-90 120 110 80-50 70 45L660 5l110 105 70-55 160 85V200H0z',
    'M0 170l170-45 140 45 190-35 160 38 170-50 170 40V200H0z',
  ],
  // Icebergs
  [
    `M0 140${'h30l25-70 40 12 20-45 35 103h45l15-35 25 8 15 27'.repeat(4)}V200H0z`,
    `M0 165${'h70l12-12h88l10 12h70'.repeat(4)}V200H0z`,
  ],
  // Toadstools
  [
    `M0 145${'h60v-45h-38a48 44 0 0 1 96 0h-38v45h70v-22h-20a26 24 0 0 1 52 0h-20v22h38'.repeat(5)}V200H0z`,
    `M0 160${'q62-28 125 0'.repeat(8)}V200H0z`,
  ],
  // Arches
  [`M0 200V60H1000V200${'h-22v-70a40.5 40.5 0 0 0-81 0v70h-22'.repeat(8)}z`, 'M0 165Q250 135 500 162T1000 155V200H0z'],
  // Workshops and chimneys
  [
    `M0 130${'l45-35v35l45-35v35l45-35v35h25l5-100h20l5 100h60'.repeat(4)}V200H0z`,
    `M0 165${'h20l5-12h20l5 12'.repeat(20)}V200H0z`,
  ],
  // Towers over cloud
  [
    `M0 140${'h50V70h-8l28-50 28 50h-8v30h15V88h15v12h15V88h15v12h15V80l20-35 20 35v60h45'.repeat(4)}V200H0z`,
    `M0 165${'a34 24 0 0 1 60-4a24 16 0 0 1 40 4'.repeat(10)}V200H0z`,
  ],
  // Jars on a shelf
  [
    `M0 145${'h24V85l12-12V58h36v15l12 12v60h22v-38q0-14 14-16V72h12v19q14 2 14 16v38h20v-34h34v34'.repeat(5)}V200H0z`,
    'M0 160H1000V200H0z',
  ],
  // Clipped trees behind pickets
  [
    `M0 140${'h50v-18h-26l32-80 32 80h-26v18h62v-30a30 30 0 1 1 12 0v30h64'.repeat(5)}V200H0z`,
    `M0 180${'h6v-22l7-10 7 10v22h5'.repeat(40)}V200H0z`,
  ],
  // Tents
  [
    `M0 145${'h25v-40q50-15 70-55V20l26 9-22 9v12q20 40 70 55v40h16v-25l30-30 30 30v25h5'.repeat(4)}V200H0z`,
    `M0 155${'l25 18 25-18'.repeat(20)}V200H0z`,
  ],
  // Lollipops and icing
  [
    `M0 145${'h46V96a30 30 0 1 1 8 0v49h46l-10-34q-4-20 16-22q20-32 40 0q20 2 16 22l-10 34h48'.repeat(5)}V200H0z`,
    `M0 155${'a25 16 0 0 0 50 0'.repeat(20)}V200H0z`,
  ],
  // A bank and stacks of coins
  [
    `M0 145${'h20V90h-12l72-45 72 45h-12v55h25v-30h25V95h25v35h25v15h10'.repeat(4)}V200H0z`,
    `M0 175${'h40v-10h40v-10h90v10h40v10h40'.repeat(4)}V200H0z`,
  ],
  // Rockets and domes
  [
    `M0 145${'h22l16-30V70q2-28 16-45q14 17 16 45v45l16 30h30a52 46 0 0 1 104 0h30'.repeat(4)}V200H0z`,
    `M0 168${'h60l14-12q26 14 52 0l14 12h60'.repeat(5)}V200H0z`,
  ],
];

export function Landscape({ chapter }: { chapter: number }): ReactNode {
  const [far, near] = SKYLINES[chapter % SKYLINES.length];
  return (
    <svg className="landscape" viewBox="0 0 1000 200" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path d={far} />
      <path d={near} />
    </svg>
  );
}
