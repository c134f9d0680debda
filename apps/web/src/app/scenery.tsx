import type { ReactNode } from 'react';

/** Left edge, width and height of each crystal, and how far its tip leans. */
const CRYSTALS = [
  [20, 56, 190, -26],
  [70, 78, 290, 4],
  [142, 52, 170, 30],
  [215, 34, 96, 12],
  [1310, 38, 110, -16],
  [1385, 58, 200, -28],
  [1440, 84, 320, 2],
  [1520, 54, 180, 26],
];

/** The landscape behind every screen. */
export function Scenery(): ReactNode {
  return (
    <svg className="scenery" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <g fill="var(--sky-star)">
        {Array.from({ length: 70 }, (_, index) => index * 7919).map((seed) => (
          <circle key={seed} cx={(seed * 37) % 1597} cy={(seed * seed) % 563} r={0.8 + (seed % 5) * 0.35} />
        ))}
      </g>
      <path
        fill="var(--ridge-far)"
        d="M0 620l150-130 110 90 170-170 190 210 120-80 150 110 200-220 160 160 130-90 220 150v250H0z"
      />
      <path
        fill="var(--ridge-light)"
        d="M150 490L0 620v110h190zM430 410L260 580l-30 170h240zM1090 430L890 650v110h240zM1380 500l-130 90-20 170h180zM740 540l-120 80v130h150z"
      />
      <path fill="var(--ridge-near)" d="M0 720l210-70 200 100 230-60 220 90 260-110 220 80 260-70v220H0z" />
      {CRYSTALS.map(([x, width, height, lean]) => (
        <g key={x} transform={`translate(${x} 900) skewX(${-lean / 3})`}>
          <path
            fill="var(--crystal)"
            d={`M0 0v${width * 0.6 - height}L${width / 2} ${-height}l${width / 2} ${width * 0.6}V0z`}
          />
          <path fill="var(--ridge-light)" d={`M0 0v${width * 0.6 - height}L${width / 2} ${-height}V0z`} />
        </g>
      ))}
    </svg>
  );
}
