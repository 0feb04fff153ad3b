import { defineConfig } from 'cypress';
import { serveSite } from './src/cli/site-server';

export default defineConfig({
  viewportWidth: 1280,
  viewportHeight: 800,
  e2e: {
    supportFile: false,
    specPattern: 'cypress/*.cy.ts',
    async setupNodeEvents(on, config) {
      const site = await serveSite('dist/minesweeper/browser', 0);
      on('after:run', () => site.close());
      return { ...config, baseUrl: site.url };
    },
  },
});
