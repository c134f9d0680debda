import { serveSolver } from './serve.js';

serveSolver();
