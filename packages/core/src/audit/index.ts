export { type Audit, type AuditOptions, auditLog } from './audit.js';
export type { Difference } from './difference.js';
export { makeLog } from './make-log.js';
