import type { ReactNode } from 'react';
import './stars.css';

export function Star({ isEarned = true }: { isEarned?: boolean }): ReactNode {
  return (
    <svg className={isEarned ? 'star earned' : 'star'} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2.5l3 6 6.5 1-4.7 4.7 1.1 6.6L12 17.7l-5.9 3.1 1.1-6.6L2.5 9.5l6.5-1z" />
      <path d="M12 4.5V13L4.3 10l5.3-.7z" />
    </svg>
  );
}

export function Stars({ count }: { count: number }): ReactNode {
  return (
    <span className="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <Star key={star} isEarned={star <= count} />
      ))}
    </span>
  );
}
