import type { JSX } from 'preact';
import { isLocked } from './api/token.js';
import { useQuery } from './api/use-query.js';
import { CORPORA } from './corpora/corpus.js';
import { CorpusPage } from './corpora/corpus-page.js';
import { Home } from './corpora/home.js';
import { useImport } from './corpora/use-import.js';
import { Header } from './header.js';
import { Answered } from './parts/answered.js';
import { Empty } from './parts/empty.js';
import { TokenForm } from './token-form.js';
import { view } from './view/navigation.js';

export function App(): JSX.Element {
  return isLocked.value ? <TokenForm /> : <Workspace />;
}

function Workspace(): JSX.Element {
  const answer = useQuery(CORPORA, {});
  const followed = useImport(view.value);
  const name = view.value.corpus;
  const corpus = answer.data?.corpora.find((each) => each.name.toLowerCase() === name?.toLowerCase());
  return (
    <>
      <Header corpora={answer.data?.corpora ?? []} corpus={corpus} />
      <main>
        <Answered answer={answer}>
          {({ corpora }) =>
            corpus ? (
              <CorpusPage key={corpus.name} {...{ corpus, followed }} />
            ) : name && !followed && !answer.isLoading ? (
              <Empty title={`There is no corpus named “${name}”`}>
                <a href="?">See all corpora</a>
              </Empty>
            ) : (
              <Home {...{ corpora, followed }} />
            )
          }
        </Answered>
      </main>
    </>
  );
}
