# How people answer in German. A settings file may replace any list under `words`. The English file
# explains each list.

agree: [
  ja, jawohl, jo, jep, genau, ganz genau, richtig, korrekt, stimmt, das stimmt, positiv, bestätigt,
  bestätige, ich bestätige, exakt, natürlich, auf jeden fall, so ist es, das habe ich gesagt,
  habe ich gesagt, richtig verstanden, genau das, genau so, genau den, genau die, das meine ich,
  das meinte ich, ich bin sicher, ganz sicher]

acknowledge: [
  okay, o k, verstanden, roger, klar, alles klar, gut, sehr gut, in ordnung, prima, super, perfekt,
  passt, einverstanden, wird gemacht, mach das, tu das, mach mal, mhm, gerne, gern, von mir aus,
  sicher, los]

leave: [los, weiter, mach das, tu das, mach mal]
courtesy: [
  danke, vielen dank, danke schön, bitte, kein problem, keine ursache, kein thema, keine frage,
  entschuldigung, sorry]

disagree: [
  nein, nee, ne, nö, negativ, falsch, weder noch, keins, keines, keins von beiden, auf keinen fall,
  keinesfalls, gar nicht, überhaupt nicht, nicht nötig, nicht ganz, stimmt nicht, das stimmt nicht,
  natürlich nicht, sicher nicht, habe ich nicht, habe ich nicht gesagt, das habe ich nicht gesagt,
  nein danke, verhört, falsch verstanden, bloß nicht, lieber nicht]

veto: [
  nicht, bloß nicht, lieber nicht, bitte nicht, auf keinen fall, keinesfalls, mach das nicht,
  tu das nicht, tu es nicht, mach es nicht, machen sie das nicht]

qualifying: [keins, keines, falsch]
negate: [nicht, statt, anstatt]
unsure: [
  weiß nicht, weiß ich nicht, weiß es nicht, keine ahnung, nicht sicher, unsicher, unklar,
  vielleicht, eventuell, möglicherweise, wahrscheinlich, vermutlich, kann sein, könnte sein,
  ich glaube, glaube ich, glaube schon, ich denke, denke ich, ich hoffe, hoffentlich,
  schwer zu sagen, kann ich nicht sagen, kommt drauf an, kommt darauf an, mehr oder weniger,
  so ungefähr, egal, jein, ja und nein, ja oder nein, mal sehen, mal schauen, ich versuche es, hm,
  hmm, naja, na ja]

reserve: [aber, außer, wenn, falls, nur, jedoch, allerdings, stattdessen, sondern, später, oder]
adding: [und dann, und auch, und, dann, danach, außerdem]
done: [fertig, erledigt, abgeschlossen, geschafft, weiter, nächster, bereit]
hold: [
  warte, warten, warten sie, warte mal, moment, einen moment, moment mal, augenblick,
  einen augenblick, sekunde, eine sekunde, eine minute, noch nicht, gleich, fast]

first: [erste, das erste, ersteres, nummer eins]
second: [zweite, das zweite, letzteres, letzte, das letzte, nummer zwei]
both: [beides, beide]
again: [
  wiederholen, wiederholen sie, wiederhole, wiederhol, nochmal, noch einmal, sag nochmal, wie bitte,
  was, hä, was hast du gesagt, nicht verstanden, nichts verstanden, nicht gehört, verstehe nicht,
  unverständlich, abgehackt, bestätigen]

cancel: [
  vergiss es, vergiss das, vergessen sie es, schon gut, streichen, streich das, hat sich erledigt,
  ignorieren, nicht für dich, war nicht für dich, nicht mit dir, lass das, lass es, lass es sein,
  lass das sein, lassen sie das, kommando zurück, befehl zurück, ich widerrufe, widerruf, storno,
  ignorier das]

correcting: [
  ich meine, ich meinte, ich sagte, ich habe gesagt, korrektur, ich korrigiere, ich berichtige,
  ich wiederhole]

hesitations: [äh, ähm, eh, ah, oh, öh]
opposites: [
  links rechts, rechts links, vorwärts rückwärts, rückwärts vorwärts, hoch runter, runter hoch,
  oben unten, unten oben]

editing: [entschuldigung, sorry, quatsch, pardon, besser gesagt, oder besser, warte, moment]
harmless: [
  äh, ähm, ah, oh, mal, jetzt, bitte, sehr, ganz, kommen, ende, roboter, das ist ja, es ist ja,
  das war ja, ist ja, alles ja]

requests: [bitte bestätige, bestätige bitte, bitte bestätigt, bestätigt bitte]
fillers: [
  äh, ähm, ah, oh, ach, also, so, mal, jetzt, doch, schon, der, die, das, den, dem, ein, eine,
  einen, es, ist, war, ich, bin, du, dich, mir, wir, sie, habe, hast, hat, kann, soll, sehr, ganz,
  davon, kommen, ende, roboter, schritt]

asking: [
  was, warum, wieso, wer, wo, wohin, wann, welche, welcher, welches, wie, frage, hast du, habt ihr,
  haben sie, bist du, ist das, ist es, ist da, gibt es, war das, soll ich, sollen wir, kannst du,
  können sie, könnt ihr, meinst du, meinen sie, willst du]

remarks: [
  ich bin, ich werde, ich habe, wir sind, wir werden, wir haben, es gibt, da ist, da sind, lass uns,
  beeil dich, beeilung, schnell, sofort, alle]

dangling: [
  dem, des, einem, einer, eines, und, oder, aber, wenn, weil, dass, ob, zum, zur, im, am, ins, ans,
  vom, beim, bis, für, von, gegen, neben, zwischen, hinter, in, mein, meine, dein, deine, minus,
  und dann, fahr zu, fahre zu, geh zu, gehe zu, sie zu, bis zu, fahr auf, fahr über]

describing: [
  rote, roten, blaue, blauen, grüne, grünen, gelbe, gelben, weiße, weißen, schwarze, schwarzen,
  große, großen, kleine, kleinen, hintere, hinteren, vordere, vorderen, obere, oberen, untere,
  unteren, linke, linken, rechte, rechten, nächste, nächsten]

stranded: [der, die, das, den, eine, einen, nach]
stranding: [
  was, wer, wo, wie, warum, ist, war, sind, geht, schau, schauen, sieh, guck, prüf, mache, machen,
  tu, lass, kann, kannst, ich, wir]

sounds: [geräusch, musik, stille, atmen, husten, hustet, lachen, lacht, noise, blank audio]
gaps: ["[unk]", "<unk>", "[unverständlich]", (unverständlich), "<unverständlich>", "***"]
verbs: [
  bleib, bleibe, bring, bringe, dreh, drehe, drück, drücke, erkunde, fahr, fahre, fahren, fahrt,
  finde, flieg, fliege, folge, führe, geh, gehe, gehen, gib, halte, heb, hebe, hol, hole, komm,
  lande, leg, lege, lies, mach, mache, markiere, melde, miss, nimm, öffne, prüf, prüfe, räume,
  schalte, schau, schick, schicke, schieb, schiebe, schließ, schließe, sende, sichere, starte,
  stell, stelle, such, suche, untersuche, wende, zähl, zähle, zeig, zeige, zieh, ziehe]
