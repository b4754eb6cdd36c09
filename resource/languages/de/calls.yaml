# German calls for help, and what recognisers write when nobody spoke. The English file explains
# each list.

# An order may be an infinitive, or be put to one person, to several or politely.
calls_for_help: &calls [
  hilfe, mayday, notfall, notruf, feuer, es brennt, brennt es, gefahr, stopp, stop, stoppen, stoppt,
  stoppe, anhalten, halt, not aus, evakuieren, evakuiere, evakuiert, räumen, räumt, rückzug,
  raus hier, raus da, alle raus, sofort raus, hilf mir, helft mir, hilf uns, helft uns,
  helfen sie mir, helfen sie uns, lebensgefahr, einsturzgefahr, explosionsgefahr, eingeklemmt,
  verschüttet, verletzt, atemschutznotfall, keine luft, nicht atmen, mann am boden]

stops: [
  stopp, stop, stoppen, stoppt, stoppe, anhalten, halt, halten, not aus, nothalt, notstopp, notstop,
  notbremsung, vollbremsung, bremsen, brems, abbruch, abbrechen, brich ab, brecht ab,
  brechen sie ab, brich sofort ab, halt an, halte an, haltet an, halten sie an, halt sofort,
  halte sofort, halten sie sofort, halt mal an, halt bitte an, halte bitte an, stehen bleiben,
  stehen geblieben, bleib stehen, bleibe stehen, bleibt stehen, bleiben sie stehen,
  bleib sofort stehen, bleib bitte stehen, bleib mal stehen, bleib wo du bist, still stehen,
  stillgestanden, still halten, halt still, steh still, keine bewegung, nicht bewegen,
  beweg dich nicht, nicht weiter, nicht weiterfahren, keinen schritt weiter, position halten,
  halt die position, halte die position, aufhören, hör auf, hört auf, motor aus, motoren aus,
  anzuhalten, abzubrechen, stehenzubleiben]

# Elsewhere these are a particle or another order: "das ist halt so", "halt die Tür".
clause_final: [halt, halten, bremsen, nicht bewegen, nicht weiter, hör auf, hört auf]

# As in "Abstand halten".
after_object: [halten, bremsen, nicht bewegen]

sequel: [und, dann, danach, bis, zu, aber, wenn, sobald]

# "Kein offenes Feuer" is negated, but not "nicht gut Hilfe".
negation_bridges: [
  ist, sind, war, wurde, mehr, zu, zum, zur, in, im, ein, eine, von, für, grund, nötig, sofort,
  gleich, jetzt, wirklich, schwer, akute, akuter, offenes, sichtbares, weitere, weiteres,
  unmittelbare, anzeichen]

outcries: [nein, negativ]

# All of them, since a noun is negated by "kein".
orders: *calls

not_calls: [
  feuer wehr, feuer löscher, feuer melder, feuer tür, feuer leiter, erste hilfe, mit hilfe,
  stopp schild, gefahr gut, gefahr stoff, notruf säule, not aus gang, in räumen, den räumen,
  allen räumen, beiden räumen, diesen räumen, anderen räumen]

# Regular expressions for a whole turn.

for_silence: [
  "(?:(?:vielen dank|danke) (?:fürs|für's|für das) (?:zuschauen|zusehen|zuhören) |bis zum nächsten mal )+",
  "(?:untertitel|untertitelung|untertitelt) .*", "copyright (?:wdr|swr|zdf|ard) .*",
  '(?:wdr|swr|zdf) \d{4} ']

thanks_loop: ["(?:(?:vielen dank|danke|tschüss) ){3,}"]
for_noise: ["(?:(?:tschüss|ciao|danke|vielen dank|bis dann|so|oh|äh|ähm|ah) )+"]
short_answers: []

# For telling a read-back from the robot's echo.

first_person: [ich, mein, meine]
reply_words: [dein, du, ja, korrekt, nein, nicht, ok, okay, richtig, verstanden]
