const badge = (count: number, x: number, y: number, ink: string): string =>
  `<circle cx="${x}" cy="${y}" r="15" fill="#fff" stroke="${ink}" stroke-width="3"/>
  <text x="${x}" y="${y + 8}" text-anchor="middle" font-family="Arial,sans-serif" font-weight="700" font-size="23" fill="${ink}">${count}</text>`;

export function crate(layers: number): string {
  const [frame, boards] = layers > 1 ? ['#c07f3e', '#7d4620'] : ['#f0b96b', '#b9772f'];
  const ironCorner = `<path d="M6 34V13q0-7 7-7h21v14H20v14z" fill="#b7c1d9" stroke="#39405e" stroke-width="2.5"/><circle cx="13.5" cy="13.5" r="2.6" fill="#39405e"/>`;
  const corner = layers > 1 ? ironCorner : '<circle cx="13.5" cy="13.5" r="2.2" fill="#6b3a14"/>';
  return `<rect x="6" y="6" width="88" height="88" rx="8" fill="${frame}" stroke="#4d2810" stroke-width="3.5"/>
    <path d="M20 20h60v60H20z" fill="${boards}"/>
    <path d="M35 20v60M50 20v60M65 20v60" stroke="#4d2810" stroke-opacity=".45" stroke-width="2"/>
    <g stroke="#4d2810" stroke-width="2.5">
    ${layers > 1 ? `<path d="M20 20h10l50 50v10H70L20 30z" fill="${frame}"/>` : ''}
    <path d="M80 20v10L30 80H20V70l50-50z" fill="${frame}"/><path d="M20 20h60v60H20z" fill="none"/></g>
    <path d="M22 11h56" stroke="#fff" stroke-opacity=".45" stroke-width="2.5"/>
    ${[0, 90, 180, 270].map((degrees) => `<g transform="rotate(${degrees} 50 50)">${corner}</g>`).join('')}
    ${layers > 1 ? badge(layers, 50, 50, '#4d2810') : ''}`;
}

export function stone(): string {
  return `<path d="M22 7h52l19 18v52L78 93H21L7 78V23z" fill="#666c88" stroke="#292b45" stroke-width="3.5"/>
    <path d="M23 9h50L68 22H28L21 31v38L9 77V24z" fill="#b3b8cf"/>
    <path d="M91 76L77 91H22l9-14h38l10-10z" fill="#4a4e6b"/>
    <path d="M28 22h40l11 11v34L69 77H31L21 69V31z" fill="#8c92ad"/>
    <path d="M58 22l-6 14 9 8-4 11M21 58l13 2 6 9" fill="none" stroke="#4a4e6b" stroke-width="2.5"/>
    <g fill="#b3b8cf"><circle cx="35" cy="38" r="2.5"/><circle cx="66" cy="64" r="3"/></g>`;
}

export function lock(): string {
  const links = [-50, -30, -10, 10, 30]
    .map((x) => `<rect x="${x + 1}" y="-5" width="18" height="10" rx="5"/>`)
    .join('');
  const chain = (degrees: number): string =>
    `<g transform="translate(50 50) rotate(${degrees}) scale(1.2 1)" fill="none"><g stroke="#23243d" stroke-width="6">${links}</g><g stroke="#dfe5f5" stroke-width="3">${links}</g></g>`;
  return `${chain(45)}${chain(-45)}
    <path d="M43 48v-6a7 7 0 0114 0v6" fill="none" stroke="#23243d" stroke-width="8"/>
    <path d="M43 48v-6a7 7 0 0114 0v6" fill="none" stroke="#dfe5f5" stroke-width="3.5"/>
    <rect x="37" y="46" width="26" height="20" rx="5" fill="#ffcf40" stroke="#23243d" stroke-width="3"/>
    <path d="M50 53v6" stroke="#23243d" stroke-width="4.5"/>`;
}

export function jelly(layers: number): string {
  const [fill, rim] = layers > 1 ? ['#ff8fd4', '#ffe3f5'] : ['#ff7ccd70', '#ffa3dc'];
  return `<rect x="3.5" y="3.5" width="93" height="93" rx="17" fill="${fill}" stroke="${rim}" stroke-width="3"/>
    ${layers > 1 ? '<rect x="11" y="11" width="78" height="78" rx="12" fill="#d93fa2"/>' : ''}
    <path d="M11 28q0-17 17-17" fill="none" stroke="#fff" stroke-opacity=".75" stroke-width="4"/>
    <circle cx="86" cy="86" r="3" fill="#fff" opacity=".6"/>`;
}

/** Drawn over the piece, where thick jelly's look alone does not tell its layers. */
export const jellyCount = (layers: number): string => badge(layers, 82, 82, '#a01870');

export function randomGem(): string {
  return `<circle cx="50" cy="50" r="33" fill="#ffffff14" stroke="#cfc4ff" stroke-opacity=".55" stroke-width="3" stroke-dasharray="7 8"/>
    <path d="M40 42c0-13 21-13 21 0 0 7-11 7-11 14M50 67v.1" fill="none" stroke="#e4ddff" stroke-width="6.5"/>`;
}
