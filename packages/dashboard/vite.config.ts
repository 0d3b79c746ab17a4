import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: { license: { fileName: 'licences.txt' }, reportCompressedSize: false },
});
