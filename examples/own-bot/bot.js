// A bot that sees only numbers: it plays each legal action once, and weighs what changes in the observation.

/** What `train.js` found. */
const WEIGHTS = [1, 0, 0, 1];

function sumOf(observation, { layers }, cells, prefix) {
  let sum = 0;
  for (const [layer, name] of layers.entries()) {
    if (!name.startsWith(prefix)) continue;
    for (let cell = 0; cell < cells; cell++) sum += observation[layer * cells + cell];
  }
  return sum;
}

/** How far the goals are, the score, the specials on the board, and how low the move is. */
function featuresOf(observation, observer, cells, action) {
  const [, score, ...goalsLeft] = observation.subarray(observer.layers.length * cells);
  const goals = goalsLeft.reduce((sum, left) => sum + left, 0);
  return [-goals, score / 100, sumOf(observation, observer, cells, 'special:'), (action % cells) / cells];
}

export function createBot(weights) {
  return {
    name: 'weigher',
    choose(view) {
      const { kernel, state, observer } = view;
      const cells = kernel.level.width * kernel.level.height;
      const after = kernel.createState();
      const observation = new Float32Array(observer.size);
      const seed = Math.floor(view.random() * 2 ** 31);
      let best = { value: Number.NEGATIVE_INFINITY };
      for (const [action, isLegal] of observer.legalMask(state).entries()) {
        if (!isLegal) continue;
        const move = observer.moveOf(action);
        view.sample(state, seed, after);
        kernel.play(after, move, after);
        const features = featuresOf(observer.observe(after, observation), observer, cells, action);
        const value = features.reduce((sum, feature, index) => sum + feature * weights[index], 0);
        if (value > best.value) best = { value, move };
      }
      return best.move;
    },
  };
}

export default createBot(WEIGHTS);
