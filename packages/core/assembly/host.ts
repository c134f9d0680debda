// The WebAssembly twin of src/engine/host.ts.

export declare function pluginCleared(round: i32, count: i32): void;
export declare function pluginColor(x: i32): i32;
export declare function pluginGoalLeft(goal: i32): f64;

@inline export function isRecording(): boolean { return false; }
@inline export function report(_event: i32, _a: i32 = 0, _b: i32 = 0, _c: i32 = 0, _d: i32 = 0): void {}
@inline export function decide(_question: i32, own: i32, _a: i32, _b: i32): i32 { return own; }
