# The German words for each part in a dialogue, set by judgement. The English file explains each
# list.

articles: [das, dem, den, der, des, die, ein, eine, einem, einen, einer, eines]
usual_article: die
possessives: [
  bitte, dein, deine, deinem, deinen, deiner, deines, euer, eur, eure, eurem, euren, eurer, eures,
  ihre, ihrem, ihren, ihrer, ihres, jetzt, mal, mein, meine, meinem, meinen, meiner, meines, seine,
  seinem, seinen, seiner, seines, unser, unsere, unserem, unseren, unserer, unseres]

definite: [
  am, ans, beim, das, dein, deine, deinem, deinen, deiner, deines, dem, den, der, des, die, dies,
  diese, diesem, diesen, dieser, dieses, im, ins, vom, zum, zur]

indefinite: [ein, eine, einem, einen, einer, eines]
another: [noch ein, noch eine, noch einem, noch einen, noch einer, noch eines]
dangling: [und, oder, aber, dass, wenn, ob, der, dem, den, eine, einen, einem, ich, wir]
someone: [ihm]
people: [
  person, opfer, verletzte, patient, mensch, mann, frau, kind, fahrer, beifahrer, arbeiter,
  vermisste]

cancels: [abbrechen, abbruch, vergiss, vergessen, stattdessen, überspringen, widerrufen]
difficulties: [
  kein, keine, keinem, keinen, keiner, keinerlei, keines, leider, negativ, nein, nicht, nichts, nie,
  niemals, niemand, nur, ohne, zu]

receipts: [okay, gut]
depictions: [foto, bild, fotos, bilder, schnappschuss]
towards: [zu, zum, zur]
commonplace: [geb, geh, guck, komm, mach, schau]
routine: [bild, dreh, fahr, foto, schick, stopp]
plural_endings: [e, n, en, s]
initials: {n: [nord], s: [süd], o: [ost], w: [west]}
sounds_like_number: {ein: 1}
go_to: zu {} fahren
depict: Bild machen
with_object: "{thing} {task}"
standing_tasks:
  "{} schicken": [Bild, Foto, Schnappschuss, Screenshot, Aufnahme]
  "{} sein": [bereit, einsatzbereit, startbereit, startklar]

lead_ins: [ok, okay, so, also, oh, äh, ähm]

# "An", "auf" and "zu" are not here, since they turn "mach das Ventil auf" into its opposite.
meaningless: [
  bitte, das, dass, dem, den, der, des, die, du, ein, eine, einem, einen, einer, eines, es, ihr,
  ist, kannst, könnt, mal, und, äh, ähm]

# Every form of an order also means its infinitive, without being listed.
twins: {stop: stoppen, zur: zum, im: in, ins: in, am: an, jawohl: ja, metern: meter}
