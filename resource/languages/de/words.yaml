# German words by class, set by judgement. A word that is in no list is taken for a noun. Every list
# is in the canonical spelling: lower case, with "ss" for "ß".

# The closed classes, under the tags in language/tags.py. The five lists below belong to them too.
classes:
  DET: [
    alle, allen, aller, beide, beiden, dein, deine, deinem, deinen, deiner, deines, dies, diese,
    diesem, diesen, dieser, dieses, einige, euer, eur, eure, eurem, euren, eurer, eures, ihre,
    ihrem, ihren, ihrer, ihres, irgendein, irgendeine, irgendeinem, irgendeinen, irgendeiner,
    irgendeines, irgendwelche, jed, jede, jedem, jeden, jeder, jedes, kein, keine, keinem, keinen,
    keiner, keinerlei, keines, mehrere, mein, meine, meinem, meinen, meiner, meines, paar, seine,
    seinem, seinen, seiner, seines, unser, unsere, unserem, unseren, unserer, unseres, viele,
    vielen]
  PERSON: [dich, dir, euch, ihnen, mich, mir, sich, uns]
  IT: [
    dadurch, dafür, dagegen, dahinter, daneben, daran, darauf, darin, darunter, darüber, davon,
    davor, dazu, er, es, ihm, ihn]
  BE: [bin, bist, ist, sind, seid, sei, sein, war, warst, waren, wart, wäre, wären, gewesen]
  AUX: [
    bitte, darf, darfst, dürfen, dürft, gehabt, habe, haben, habt, hast, hat, hatte, hatten,
    hattest, hätte, hätten, kann, kannst, konnte, konnten, konntest, können, könnt, könnte, könnten,
    könntest, könntet, muss, musst, musste, mussten, möchte, möchten, möchtest, müssen, müsst,
    müsste, müssten, müsstest, müsstet, soll, sollen, sollst, sollt, sollte, sollten, solltest,
    solltet, werde, werdet, will, willst, wirst, wollen, wollt, wollte, wollten, würde, würden,
    würdest]
  WH: [
    inwiefern, wann, warum, was, welch, welche, welchem, welchen, welcher, welches, wem, wen, wer,
    weshalb, wie, wieso, wieviel, wo, woher, wohin]
  PREP: [
    an, am, ans, auf, aufs, aus, bei, beim, bis, durch, für, gegen, hinter, in, im, ins, mit, nach,
    neben, ohne, seit, über, um, unter, von, vom, vor, wegen, zu, zum, zur, zwischen, entlang,
    gegenüber, innerhalb, ausserhalb, oberhalb, unterhalb, zwecks, mittels, aufgrund, anhand, als,
    laut, per]
  PART: [
    ab, weg, los, hin, her, ran, rein, raus, rauf, runter, rüber, rum, drüber, hoch, heran, herein,
    heraus, hinein, hinaus, hinauf, hinunter, herunter, herum, vorbei, zurück, fort, fest, weiter,
    näher]
  CONJ: [aber, beziehungsweise, oder, sondern, sowie, und]
  ADV: [
    nicht, nie, niemals, jetzt, nun, hier, da, dort, dorthin, auch, noch, nochmal, nochmals, schon,
    bereits, mal, einmal, wieder, erneut, gerade, eben, gleich, sofort, bald, später, erst, erstmal,
    zuerst, zunächst, danach, vorher, bisher, bislang, immer, nur, sehr, ganz, ziemlich, so, soweit,
    doch, denn, wohl, halt, vielleicht, eventuell, möglicherweise, wahrscheinlich, vermutlich,
    anscheinend, eigentlich, quasi, leider, momentan, zurzeit, mittlerweile, weiterhin, ebenfalls,
    ausserdem, trotzdem, deshalb, damit, dabei, drauf, dran, drin, irgendwo, irgendwie, überall,
    nirgends, ungefähr, circa, zirka, etwa, etwas, mehr, weniger, viel, wenig, gar, kaum, fast,
    zwar, jedoch, allerdings, einfach, oben, unten, vorne, hinten, innen, aussen, drinnen, draussen,
    heute, hinterher, anschliessend, gerne, gern, selbst, zusammen, stattdessen, insbesondere,
    definitiv, nämlich, sonst, eher, teilweise, ansonsten, dann, genug, voraus, voran, irgend,
    relativ, mindestens, höchstens, wenigstens, meistens, zugleich]
  FILLER: [
    ja, jawohl, jo, nein, nee, ne, nö, okay, gut, prima, super, perfekt, danke, dank, hallo, also,
    äh, ähm, eh, hm, hmm, ach, ah, oh, na, naja, tja, verstanden, negativ, positiv, korrekt,
    richtig, genau, klar, roger, entschuldigung, sorry, ende, unverständlich, mitgehört]
  DIR: [
    links, rechts, vorwärts, rückwärts, geradeaus, seitwärts, aufwärts, abwärts, nord, süd, ost,
    west, norden, süden, osten, westen, nordost, nordwest, südost, südwest, nordosten, nordwesten,
    südosten, südwesten]
  VAGUE: [
    nichts, alles, irgendwas, irgendetwas, jemand, niemand, ding, dinge, sache, sachen, bisschen,
    stück, stückchen, moment, augenblick, zeit, frage, info, information, möglichkeit,
    möglichkeiten, art, form, fall, prinzip, nähe, auftrag, aufgabe, status]

definite: [der, die, das, den, dem, des]
indefinite: [ein, eine, einem, einen, einer, eines]
subjects: [ich, du, wir, ihr, sie, man]
passives: [wurde, wurden, worden, wird, werden]
subordinators: [dass, ob, weil, wenn, falls, sobald, bevor, nachdem, obwohl, sodass, während]
negations: [
  kein, keine, keinem, keinen, keiner, keinerlei, keines, negativ, nein, nicht, nichts, nie,
  niemals, niemand, ohne]

# Without their endings.
adjectives: [
  rot, orange, gelb, grün, blau, braun, schwarz, weiss, grau, silbern, dunkel, dunkl, hell, gross,
  grösser, klein, lang, länger, kurz, hoh, höher, niedrig, tief, breit, schmal, eng, dick, dünn,
  schwer, leicht, flach, rund, steil, heiss, warm, kalt, nass, trocken, voll, leer, neu, alt, letzt,
  nächst, ander, weiter, gleich, ganz, ober, unter, vorder, hinter, inner, äusser, mittler, link,
  recht, sicher, frei, offen, dicht, bereit, fertig, startklar, einsatzbereit, kaputt, defekt, tot,
  wach, bewusstlos, gut, besser, schlecht, falsch, schnell, langsam, stark, schwach, weit, nah,
  näher, aktuell, direkt, komplett, genau, unklar, unbekannt, aufrecht, verletzt, vermisst,
  verraucht, brennend, massiv, akut, stabil]

# The nouns that compounds are cut at, under the ending that an adjective has before them.
nouns:
  er: [
    akku, alarm, arm, aufzug, auftrag, ausgang, austritt, behälter, bereich, befehl, bericht, boden,
    brand, container, dampf, deckel, druck, eingang, einsatz, fahrer, fleck, flug, flur, führer,
    gang, graben, hahn, hebel, herd, kanal, kanister, keller, kessel, knopf, kran, lüfter, mann,
    mensch, motor, ofen, ort, pegel, pfeiler, plan, platz, punkt, qualm, rauch, raum, roboter,
    schacht, schalter, schieber, schlauch, schnappschuss, schrank, sektor, sensor, stoff, strom,
    tank, teil, trupp, tunnel, turm, unfall, wagen, weg, wert, zettel, zugang, zug, zustand,
    abschnitt, messer, verletzte]
  e: [
    anlage, ansicht, aufnahme, batterie, brücke, bucht, decke, drohne, ebene, ecke, einheit,
    entwicklung, erkundung, etage, fahrt, flasche, flüssigkeit, gefahr, grenze, halle, kabine,
    kamera, karte, kiste, klappe, kontrolle, kraft, lache, lage, leckage, leiter, leitung, luft,
    maschine, mauer, meldung, messung, nummer, öffnung, palette, person, position, probe, pumpe,
    quelle, rampe, richtung, säure, seite, signatur, stelle, steuerung, strasse, suche, tafel,
    tonne, treppe, tür, übertragung, verbindung, wand]
  es: [
    auto, bild, dach, fahrzeug, fass, fenster, feuer, foto, gas, gebäude, gelände, geländer, gerät,
    gerüst, geschoss, haus, kabel, kennzeichen, kind, lager, leck, licht, loch, nest, objekt, opfer,
    portal, problem, rad, regal, rohr, schild, signal, symbol, system, team, tor, ventil, video,
    wasser, werk, zeichen, zimmer]

irregular_plurals: {
  fässer: fass, fässern: fass, bilder: bild, bildern: bild, öfen: ofen, räume: raum, räumen: raum,
  wände: wand, häuser: haus, dächer: dach, kinder: kind, männer: mann, nester: nest, nestern: nest,
  schilder: schild, kräfte: kraft, gänge: gang, zugänge: zugang, aufträge: auftrag, löcher: loch,
  räder: rad, schläuche: schlauch}

# The only parts of a compound that have under three letters.
short_parts: [öl, co]

# These end in a listed noun by chance.
not_compounds: [
  standort, antwort, vorteil, nachteil, monitor, faktor, sektor, motor, operator, reaktor]

# These verbs report a state of mind or of affairs, and so never name a task.
statives: [
  denken, glauben, wissen, meinen, hoffen, scheinen, verstehen, vermuten, sehen, hören, sagen,
  fragen, brauchen, benötigen, befinden, handeln, heissen, stehen, liegen, sitzen, gelten, kriegen,
  bekommen, erkennen, erhalten, passieren, geschehen, stimmen, rufen, sprechen, reichen, klappen,
  klemmen, funktionieren]

verbs: [
  achten, aktivieren, ändern, antworten, arbeiten, atmen, bauen, beenden, befördern, beginnen,
  beobachten, bergen, berichten, beschreiben, bestätigen, betreten, bewegen, biegen, bleiben,
  brechen, brennen, bringen, decken, dichten, drehen, drücken, durchsuchen, empfangen, entdecken,
  entfernen, erkunden, erreichen, ersetzen, erstellen, fahren, fallen, fangen, finden, fliegen,
  folgen, führen, füllen, geben, gehen, greifen, gucken, halten, hängen, heben, helfen, holen,
  kehren, klären, klettern, kommen, kümmern, laden, landen, lassen, laufen, legen, leiten, lesen,
  leuchten, liefern, löschen, lösen, lüften, machen, melden, messen, nähern, nehmen, öffnen, packen,
  prüfen, räumen, retten, richten, rollen, schalten, schauen, schicken, schieben, schiessen,
  schliessen, schwenken, senden, setzen, sichern, sichten, sperren, starten, steigen, stellen,
  steuern, stoppen, suchen, tauschen, teilen, testen, tragen, treffen, trennen, treten, überprüfen,
  übernehmen, umfahren, umkreisen, unterstützen, untersuchen, verbinden, verfolgen, verlassen,
  verlieren, verschliessen, versorgen, versuchen, warnen, warten, wechseln, wenden, werfen,
  wiederholen, zählen, zeigen, ziehen, belüften, bereiten, betreuen, beurteilen, entrauchen,
  checken, kreisen, zoomen, beheben]

# Each with its participle, and then its other irregular forms.
strong_verbs: {
  beginnen: [begonnen], bergen: [geborgen, birg], betreten: [betreten, betritt], biegen: [gebogen],
  bleiben: [geblieben], brechen: [gebrochen, brich, bricht], bringen: [gebracht],
  empfangen: [empfangen], fahren: [gefahren, fährt, fährst], fallen: [gefallen, fällt],
  fangen: [gefangen, fängt], finden: [gefunden], fliegen: [geflogen],
  geben: [gegeben, gib, gibt, gibst, gab], gehen: [gegangen, ging], greifen: [gegriffen],
  halten: [gehalten, hält], heben: [gehoben], helfen: [geholfen, hilf, hilft],
  kommen: [gekommen, kam], laden: [geladen, lädt], lassen: [gelassen, lässt],
  laufen: [gelaufen, läuft], lesen: [gelesen, lies, liest], messen: [gemessen, miss, misst],
  nehmen: [genommen, nimm, nimmt, nimmst], schieben: [geschoben], schiessen: [geschossen],
  schliessen: [geschlossen], senden: [gesandt], steigen: [gestiegen], tragen: [getragen, trägt],
  treffen: [getroffen, triff, trifft], treten: [getreten, tritt],
  übernehmen: [übernommen, übernimm, übernimmt], verbinden: [verbunden],
  verlassen: [verlassen, verlässt], verlieren: [verloren], verschliessen: [verschlossen],
  werfen: [geworfen, wirf], ziehen: [gezogen], sehen: [gesehen, sieh, sieht, siehst, sah],
  wissen: [gewusst, weiss, weisst], stehen: [gestanden, stand], liegen: [gelegen, lag],
  erkennen: [erkannt], denken: [gedacht, dachte], gelten: [gegolten, gilt],
  sprechen: [gesprochen, sprich, spricht], rufen: [gerufen], beschreiben: [beschrieben]}

# These leave the verb in a main clause: "mach die Tür auf".
separable_prefixes: [
  ab, an, auf, aus, bei, durch, ein, fest, fort, frei, her, hin, hoch, los, mit, nach, ran, raus,
  rauf, rein, rüber, rum, runter, um, vor, vorbei, weg, weiter, zu, zurück, bereit, heran, heraus,
  hinein, hinaus, herunter]

# After these, a participle has no "ge".
inseparable_prefixes: [be, ent, er, ver, emp, über, unter, um, wieder, durch]

# Other spellings, each with the canonical one.
spellings: {
  ok: okay, hab: habe, werd: werde, nen: einen, nem: einem, ner: einer, ein'n: einen,
  dein'm: deinem, nix: nichts, photo: foto, photos: fotos, ca: circa, zirka: circa, alpha: anton,
  alfa: anton, bravo: berta, charlie: cäsar, caesar: cäsar, delta: dora, foxtrot: friedrich,
  siegfried: samuel, zeppelin: zacharias, og: obergeschoss, eg: erdgeschoss, ug: untergeschoss}

# These are written as one word or as two.
compounds: {
  nord ost: nordost, nord west: nordwest, nord osten: nordosten, nord westen: nordwesten,
  süd ost: südost, süd west: südwest, süd osten: südosten, süd westen: südwesten, noch mal: nochmal,
  erst mal: erstmal, gerade aus: geradeaus}

digits: [null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun]
teens: [zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn]
tens: [zwanzig, dreissig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig]

# Each unit's canonical name, with what else stands for it after a number.
units:
  bar: []
  grad: [°]
  kilogramm: [kg, kilo]
  kilometer: [kilometern, km]
  liter: [litern]
  meter: [m, metern]
  millimeter: [millimetern, mm]
  minuten: [min, minute]
  ppm: []
  prozent: ["%"]
  sekunden: [sek, sekunde]
  stunden: [std, stunde]
  volt: []
  zentimeter: [cm, zentimetern]

# These share a key with their point of the compass.
bearings: {
  nördlich: nord, südlich: süd, östlich: ost, westlich: west, nordöstlich: nordost,
  nordwestlich: nordwest, südöstlich: südost, südwestlich: südwest, norden: nord, süden: süd,
  osten: ost, westen: west, nordosten: nordost, nordwesten: nordwest, südosten: südost,
  südwesten: südwest}

alphabet: {
  a: anton, b: berta, c: cäsar, d: dora, e: emil, f: friedrich, g: gustav, h: heinrich, i: ida,
  j: julius, k: kaufmann, l: ludwig, m: martha, n: nordpol, o: otto, p: paula, q: quelle,
  r: richard, s: samuel, t: theodor, u: ulrich, v: viktor, w: wilhelm, x: xanthippe, y: ypsilon,
  z: zacharias}

# The short lists that single rules of the grammar use.

# These lead to a task's goal.
towards: [auf, aus, durch, in, ins, nach, zu, zum, zur, über]

not_tasks: [ankommen, geben, lassen, probieren, versuchen, wiederholen]

# Alone, these say nothing about what is to be done.
light_verbs: [finden, gehen, gucken, kommen, machen, nehmen, schauen, warten]

# These may stand before the verb that opens an order or a question.
leads_in: [bitte, dann, einmal, frage, jetzt, nun]
