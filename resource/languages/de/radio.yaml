# German radio procedure. The English file explains each list.

phrases:
  from: [von, vom, für, über]
  to: [an, zu, ruft]
  this_is: [hier, hier ist, hier spricht]
  listening: [
    hört, höre, hör, hören, hört dich, höre dich, hör dich, hört sie, höre sie, ich höre, ich hör,
    ich höre dich, ich hör dich, ich höre sie, wir hören, kann hören, kann dich hören,
    ich kann dich hören, ich kann sie hören, klar und deutlich, laut und deutlich,
    ich kann dich klar und deutlich verstehen, auf empfang, wer hat gerufen, wer ruft]
  go_ahead: [kommen sie, sprechen sie, sprechen, sprich, sie haben sprechwunsch]
  over: [kommen, bitte kommen, bitte melden]
  out: [ende]
  do_you_read: [
    hörst du mich, hörst du, hören sie mich, hören sie, hört ihr mich, hören sie mit, hörst du mit,
    kannst du mich hören, können sie mich hören]
  everyone: [
    alle, allen, alle einheiten, alle kräfte, alle roboter, alle trupps, alle stationen,
    alle operatoren, beide roboter, beide, team]
  receipt: [verstanden, hat verstanden, mitgehört, hat mitgehört, hat gehört, roger]
  and: [und]
  yes: [ja, jawohl, jo]
  filler: [okay, ok, so, also, äh, ähm, hallo, bitte, auch, mal]
  article: [der, die, das, den, dem]

markers: [frage, ich wiederhole, wiederholen sie, ich berichtige, negativ, positiv]
stations: [
  leiter, leitung, gruppe, team, florian, rettungswagen, rtw, polizei, alpha, bravo, charlie, delta]

posts: [
  einsatzleiter, teamleiter, leitstelle, zentrale, führer, leader, commander, operator, pilot,
  trupp, sanitäter, notarzt, arzt, maschinist, melder, drohne, uav]

machines: [roboter, robot, rover, ugv]
things: [
  foto, bild, lagebild, aufnahme, video, karte, probe, messung, signal, nachricht, meldung,
  lagemeldung, rückmeldung, auftrag, befehl, frage, warnung, information, info, status, abstand,
  entfernung, weg, wasser, licht, tür, fenster, raum, etage, wand, gang, treppe, punkt, auto,
  autopilot, rauchmelder, brandmelder]

said_of: [
  ist, war, hat, hatte, wird, soll, muss, kann, braucht, sagt, meldet, sieht, steht, kriegt,
  bekommt, will]

said_to: [du, dir, dich, dein, deine, ihr, euch, euer, eure, ihnen, es, das, alles]
binding: [
  zu, zum, zur, zurück, her, hierher, raus, heraus, rein, hoch, runter, näher, sofort, kann, kannst,
  können, könnt, soll, sollen, muss, musst, müssen, am, ans, bis]

binding_reach: 3
someone: er
of_people: [hol, hole, bring, bringe, such, suche, warte, achte]
