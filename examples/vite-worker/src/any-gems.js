/** A rule plugin that adds one goal: clear `count` gems of any colour. */
export const anyGems = {
  name: 'any-gems',
  goals: {
    anyGems: ({ count }) => ({ label: 'gems', target: count, gain: (cleared) => cleared.count }),
  },
};
