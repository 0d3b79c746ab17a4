import { render } from 'preact';
import { App } from './app.js';
import './styles/index.css';
import { followLinks } from './view/navigation.js';

followLinks();
// A file that misses its drop zone would replace the page.
for (const name of ['dragover', 'drop']) addEventListener(name, (event) => event.preventDefault());
render(<App />, document.body);
