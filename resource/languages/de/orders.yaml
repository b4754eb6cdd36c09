# How orders are worded in German, beside the words of a catalogue. All is set by judgement. The
# English file explains each list.

articles: [der, die, das, den, dem, des, dein, deine, deinen, deinem, deiner]
demonstratives: [diese, diesen, diesem, dieser, dieses]
indefinite: [ein, eine, einen, einem, einer]
spoken_article: ""

fillers: [äh, ähm, öh, ah, oh, hm, bitte, mal, doch, jetzt, nun, sofort, einfach, roboter, für mich]
joints: [und, dann, danach, anschließend, als nächstes, zum schluss, außerdem]
lead_ins: [okay, also, so, hallo, du sollst, du kannst, du musst, sie sollen, versuch, versuche]
requests: [
  kannst du, könntest du, würdest du, können sie, könnten sie, würden sie, magst du]

openings: [
  ja, gut, prima, super, verstanden, danke, alles klar, entschuldigung, zuerst, zunächst, erstmal,
  erst, ich sagte, ich wiederhole, korrektur]

praise: [gut, prima, super]
exclamations: [nein, nee, negativ, achtung]
suggestions: [lass uns, vielleicht, wir müssen]
speakers: [ich, wir]
tails: [danke, vielen dank, okay, kommen, ende]

about: [etwa, ungefähr, circa, rund, genau, exakt, oder so, weit, lang]
before_unit:
  m: []
  deg: []
  s: [für]
  percent: [mit]

times: [mal]
multiples: {
  zweimal: 2 mal, dreimal: 3 mal, viermal: 4 mal, fünfmal: 5 mal, sechsmal: 6 mal, siebenmal: 7 mal,
  achtmal: 8 mal, neunmal: 9 mal, zehnmal: 10 mal}

more: [noch, weiter, weitere, weiteren, mehr]
again: [
  nochmal, noch einmal, nochmals, erneut, wieder, mach das nochmal, mach das noch einmal,
  das gleiche nochmal, dasselbe nochmal]

by: [um]
to_a_target: [auf, bis, zu]
relative_verbs: [heben, senken, steigen, sinken, erhöhen, drehen, neigen, schwenken, warten]
vague: [ein bisschen, ein stück, ein stückchen, ein wenig, etwas, leicht]
before_direction: [nach, in richtung, richtung, gen]
after_direction: [herum, rum]
pronouns:
  entities: [es, ihn, sie, das, den, die]
  places: [dorthin, dahin, da hin, dort hin]
  tasks: [es, das]

picking: [ich meine, ich meinte]
ordinals: [erste, zweite, dritte, vierte, fünfte]
omissible: [zu, zum, zur, nach, um, mir, uns, dich, sich, sie, bitte, roboter, jetzt]
light_verbs: [fahren, gehen, bewegen, drehen, machen, schicken, schalten, stellen, setzen]

synonyms:
  fahren gehen bewegen: [fahren, gehen, bewegen]
  drehen: [wenden]
  zu zum zur nach: [zu, zum, zur, nach, in, ins, bis zu, bis zum, bis zur, zurück zu, zurück zum,
    zurück zur, zurück nach]
  vorwärts vor geradeaus: [vorwärts, vor, geradeaus, nach vorn, nach vorne]
  rückwärts zurück: [rückwärts, zurück, nach hinten]
  links: [gegen den uhrzeigersinn]
  rechts: [im uhrzeigersinn]
  an ein: [an, ein]
  hoch: [nach oben, aufwärts, rauf]
  runter: [nach unten, abwärts, herunter]
  prüfen überprüfen untersuchen kontrollieren: [
    prüfen, überprüfen, untersuchen, kontrollieren, checken]
  öffnen: [aufmachen]
  schließen: [zumachen]
  foto bild: &pictures [foto, bild, aufnahme, schnappschuss]

frames:
  - with: *pictures
    verbs: [machen, schicken, senden, schießen, zeigen]
    extras: [mir, uns, neues, noch, sie]
  - with: [fahren, gehen, bewegen, drehen]
    verbs: []
    extras: [dich, sich, sie]
  - with: [an, aus]
    verbs: [machen, schalten]
    extras: [sie]

units:
  m: {Meter: 1, Zentimeter: 0.01, Millimeter: 0.001, Kilometer: 1000, Fuß: 0.3048, Zoll: 0.0254}
  deg: {Grad: 1, Radiant: 57.29577951308232}
  s: {Sekunden: 1, Sekunde: 1, Minuten: 60, Minute: 60, Stunden: 3600, Stunde: 3600}
  percent: {Prozent: 1}

usual_amounts:
  m: [2 Meter, 5 Meter, einen Meter, 3 Meter, 10 Meter, 50 Zentimeter, 4 Meter, 20 Meter]
  deg: [90 Grad, 45 Grad, 180 Grad, 30 Grad, 10 Grad, 90 Grad, 20 Grad, 15 Grad, 60 Grad]
  s: [10 Sekunden, 5 Sekunden, 30 Sekunden, 2 Minuten, 20 Sekunden]
  percent: [50 Prozent, 100 Prozent, 20 Prozent, 10 Prozent, 80 Prozent]
  count: [2, 3, 5, 4, 10]

usual_wordings: {links: nach links, rechts: nach rechts, vorwärts: nach vorne}
built_in: {stop: Stopp, cancel: Befehl zurück}
angles: {eine vierteldrehung: 90, eine halbe drehung: 180, eine ganze drehung: 360}
number_sounds: []
scales: []
conditions: [
  wenn, falls, sobald, bis, bevor, nachdem, während, aber, oder, außer, nur, später, warte, sollte]

limits: [bis]
decimal_mark: ","
