/** English phrases that carry an abstract's rhetoric, each with the French that an author would write. */
const GLOSSARY = `
  the=le,la,les,l’ | of the=du,des,de la,de l’ | of=de,d’,des | a=un,une | an=un,une | and=et | or=ou | in=dans,en,chez
  in the=dans le,dans la,dans les | to=à,de,pour | to the=au,aux,à la | with=avec | without=sans | for=pour | by=par
  on=sur | at=à | from=de,à partir de | between=entre | among=parmi,chez | after=après | before=avant | as=comme
  during=pendant,au cours de | than=que | that=que,qui | which=qui | who=qui | but=mais | not=pas | no=aucun,aucune
  this=ce,cette | these=ces | those=ceux | their=leur,leurs | its=son,sa | it=il | they=ils | we=nous | our=notre,nos
  all=tous | each=chaque | both=les deux | other=autres | only=seulement | also=également,aussi | very=très
  more=plus | less=moins | most=la plupart,le plus | many=de nombreux | few=peu de | little=peu | some=certains
  however=cependant,toutefois | although=bien que | despite=malgré | therefore=donc | thus=ainsi | whereas=tandis que
  whether=si | if=si | when=lorsque | respectively=respectivement | versus=contre | vs=contre | per=par | overall=globalement
  is=est | are=sont | was=était,a été | were=étaient,ont été | be=être | been=été | has=a | have=ont | had=avaient,avait
  there was=il y avait | there were=il y avait | there is=il existe | did not=n’a pas,n’ont pas | does not=ne
  may=peut,pourrait,peuvent | might=pourrait | can=peut,peuvent | could=pourrait,pourraient | would=serait | will=sera
  should=devrait,devraient,doit | must=doit,doivent | remains=reste,demeure | remain=restent | appears=semble | seems=semble
  needed=nécessaires | need=besoin,nécessité | further=d’autres,supplémentaires | useful=utile | effective=efficace
  safe=sûr | important=important,importante | common=fréquent,fréquente | known=connu | unknown=inconnu | often=souvent
  suggest=suggèrent | suggests=suggère | indicate=indiquent | show=montrent | shows=montre | support=appuient
  showed=a montré,ont montré | revealed=a révélé | found=constaté,trouvé | observed=observé,observée | reported=signalé,rapporté
  provide=fournir | provides=permet | improve=améliorer | improves=améliore | improved=amélioré | improvement=amélioration
  reduce=réduire | reduces=réduit | reduced=réduit | increase=augmentation | increased=augmenté | decreased=diminué
  higher=plus élevé,plus élevée | lower=plus faible,inférieur | greater=supérieur | better=meilleur | high=élevé | low=faible
  similar=similaires | significant=significative,significatif | significantly=significativement | associated with=associé à,associée à
  compared with=par rapport à | compared to=par rapport à | difference=différence | differences=différences
  to evaluate=évaluer | to assess=évaluer | to determine=déterminer | to compare=comparer | to investigate=étudier
  to examine=examiner | to describe=décrire | to identify=identifier | to study=étudier | to estimate=estimer
  to explore=explorer | to review=passer en revue | to test=tester | to analyze=analyser | to measure=mesurer
  aim=objectif,but | purpose=but | objective=objectif | aimed=visait | aims=vise | was to=était de
  study=étude | studies=études | trial=essai | trials=essais | review=revue | survey=enquête | research=recherche
  data=données | results=résultats | findings=résultats | outcome=critère,issue | outcomes=résultats,issues | evidence=preuves
  we conducted=nous avons mené | we performed=nous avons réalisé | we used=nous avons utilisé | we found=nous avons constaté
  we assessed=nous avons évalué | we compared=nous avons comparé | we identified=nous avons identifié
  we searched=nous avons recherché | we included=nous avons inclus | we examined=nous avons examiné
  conducted=menée,réalisée | performed=réalisé,effectuée | carried out=réalisée | used=utilisé,utilisés | using=à l’aide de,en utilisant
  assessed=évalué,évalués | evaluated=évalué,évaluée | measured=mesuré,mesurés | compared=comparé,comparés | calculated=calculé
  analyzed=analysées | analysed=analysées | collected=recueillies | recorded=enregistrés | included=inclus | examined=examiné
  identified=identifié | selected=sélectionnés | estimated=estimé | determined=déterminé | obtained=obtenu | received=reçu
  randomized=randomisé | randomised=randomisé | randomly=au hasard | assigned=répartis | recruited=recrutés | treated=traités
  searched=recherché | studied=étudié | underwent=ont subi | completed=rempli | occurred=survenu | followed=suivis
  analysis=analyse | cross-sectional=transversale | retrospective=rétrospective | cohort=cohorte | sample=échantillon
  model=modèle | models=modèles | regression=régression | criteria=critères | interviews=entretiens | follow-up=suivi
  mean=moyenne,moyen | average=moyenne | median=médiane | rate=taux | rates=taux | ci=IC | confidence interval=intervalle de confiance
  a total of=au total | number=nombre | level=niveau | levels=taux | risk=risque | factors=facteurs | effect=effet | effects=effets
  group=groupe | groups=groupes | women=femmes | men=hommes | children=enfants | subjects=sujets | cases=cas | controls=témoins
  age=âge | aged=âgés de | years=ans | year=année | months=mois | weeks=semaines | days=jours | hours=heures | time=temps
  health=santé | care=soins | disease=maladie | treatment=traitement | mortality=mortalité | death=décès | use=utilisation
  hospital=hôpital | countries=pays | main=principal | new=nouveau | first=premier | one=un | two=deux | three=trois | four=quatre
  five=cinq | january=janvier | june=juin | july=juillet | december=décembre`;

const FRENCH = new Map(
  GLOSSARY.trim()
    .split(/\s*[|\n]\s*/)
    .map((entry) => entry.split('='))
    .map(([english, french]) => [english, french.split(',')]),
);
const ENGLISH = new RegExp(`\\b(?:${[...FRENCH.keys()].sort((a, b) => b.length - a.length).join('|')})\\b`, 'gi');

/**
 * English with its commonest words in French. Nobody could read it, but it shows the French model what those words
 * mean in many more abstracts than there are French ones.
 */
export function gloss(text: string, random: () => number): string {
  return text.replace(ENGLISH, (english) => {
    const choices = FRENCH.get(english.toLowerCase()) ?? [english];
    const french = choices[Math.floor(random() * choices.length)];
    return /^[A-Z]/.test(english) ? french[0].toUpperCase() + french.slice(1) : french;
  });
}
