export default {
  // Vite does not scan worker scripts. Unless told of this import, its dev server finds it late and reloads the page.
  optimizeDeps: { include: ['@gemfall/worker/serve'] },
};
