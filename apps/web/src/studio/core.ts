// What a plugin gets for `@gemfall/core`.
export * from '@gemfall/core';
