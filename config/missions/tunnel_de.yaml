# The invented `tunnel` mission in German, with a team on the radio.
# A thing's name is a noun, and a task's ends in its verb, as on a checklist.
format: 1
name: tunnel_de
about: Ein Lkw hat in einem Straßentunnel Fässer und Paletten verloren, mehrere Autos sind verunglückt.
language: de

team:
  - {speaker: operator, call_signs: [Einsatzleiter, Gruppenführer]}
  - {speaker: robot, call_signs: [Roboter, UGV]}
  - {speaker: crew, call_signs: [Angriffstrupp]}

always_listen_for: [Mayday, evakuieren, Stopp]

entities:
  - {name: Gasventil, aliases: [Absperrventil, Absperrhahn]}
  - {name: Gaswert, aliases: [Gaskonzentration, Methan]}
  - {name: Manometer, aliases: [Druckmesser, Druckanzeige]}
  - {name: Schaltschrank, aliases: [Lüftersteuerung]}
  - {name: Rauch, aliases: [Qualm, Rauchentwicklung]}
  - {name: rotes Auto, aliases: [roter Pkw, Kleinwagen]}
  - {name: silbernes Auto, aliases: [silberner Pkw, Kombi]}
  - {name: Lieferwagen, aliases: [Transporter]}
  - {name: verletzte Person, aliases: [Opfer, Verletzter]}
  - {name: Lkw, aliases: [Lastwagen, Laster]}
  - {name: Führerhaus, aliases: [Fahrerkabine]}
  - {name: Fässer, aliases: [Tonnen]}
  - {name: Gefahrzettel, aliases: [Gefahrenzettel, Warntafel]}
  - {name: Paletten}
  - {name: Lache, aliases: [Pfütze, Leckage]}
  - {name: Abfluss, aliases: [Gully, Kanaleinlauf]}
  - {name: Fluchttür, aliases: [Notausgang, Brandschutztür]}
  - {name: Rettungstrupp, aliases: [Rettungskräfte]}
  - {name: Wärmebildkamera, aliases: [Infrarotkamera]}
  - {name: Akku, aliases: [Batterie]}

places:
  - name: Ostportal
    aliases: [Osteingang]
    next_to: [Bucht 1]
    entities: [Gasventil, Manometer, Schaltschrank]
  - name: Bucht 1
    aliases: [erste Bucht]
    next_to: [Bucht 2]
    entities: [rotes Auto, silbernes Auto, Rauch]
  - name: Bucht 2
    aliases: [zweite Bucht]
    next_to: [Querstollen, Bucht 3]
    entities: [Lieferwagen, Paletten]
  - name: Querstollen
    aliases: [Querschlag, Quergang]
    entities: [Fluchttür]
  - name: Bucht 3
    aliases: [dritte Bucht]
    next_to: [Westportal]
    entities: [Lkw, Führerhaus, Fässer, Gefahrzettel, Lache, Abfluss]
  - name: Westportal
    aliases: [Westeingang]

tasks:
  - name: Gas absperren
    aliases: [Gas abstellen]
    at: Ostportal
    say: Sperren Sie die Gasleitung ab.
    steps:
      - name: Ventil suchen
        aliases: [Ventil finden]
        entities: [Gasventil]
        say: Suchen Sie das Gasventil, ein gelbes Handrad an der Nordwand.
      - name: Ventil schließen
        aliases: [Ventil zudrehen, Ventil zumachen]
        entities: [Gasventil]
        say: Drehen Sie das Handrad im Uhrzeigersinn bis zum Anschlag.
      - name: Manometer ablesen
        aliases: [Druck prüfen]
        entities: [Manometer]
        say: Lesen Sie das Manometer neben dem Ventil ab.
      - name: Gas messen
        aliases: [Luftprobe nehmen]
        entities: [Gaswert]
        say: Messen Sie den Gaswert auf Höhe der Fahrbahn.

  - name: Tunnel entrauchen
    aliases: [Tunnel belüften]
    at: Ostportal
    say: Entrauchen Sie den Tunnel.
    steps:
      - name: Schaltschrank öffnen
        aliases: [Schaltschrank aufmachen]
        entities: [Schaltschrank]
        say: Öffnen Sie den Schaltschrank.
      - name: Lüfter starten
        aliases: [Lüfter einschalten]
        entities: [Schaltschrank]
        say: Drücken Sie den grünen Knopf, um die Lüfter zu starten.
      - name: Sicht prüfen
        at: Bucht 1
        entities: [Rauch]
        say: Prüfen Sie, wie weit Sie sehen können.

  - name: Fahrzeuge absuchen
    aliases: [Autos absuchen]
    at: Bucht 1
    entities: [verletzte Person]
    say: Suchen Sie jedes Fahrzeug nach Personen ab.
    steps:
      - name: rotes Auto absuchen
        aliases: [rotes Auto kontrollieren]
        entities: [rotes Auto]
        say: Schauen Sie vorne und hinten in das rote Auto.
      - name: silbernes Auto absuchen
        aliases: [silbernes Auto kontrollieren]
        entities: [silbernes Auto]
        say: Schauen Sie vorne und hinten in das silberne Auto.
      - name: Lieferwagen absuchen
        aliases: [Lieferwagen kontrollieren]
        at: Bucht 2
        entities: [Lieferwagen]
        say: Suchen Sie den Lieferwagen und seinen Laderaum ab.
      - name: Führerhaus absuchen
        aliases: [Führerhaus kontrollieren]
        at: Bucht 3
        entities: [Führerhaus, Lkw]
        say: Heben Sie die Kamera und suchen Sie das Führerhaus ab.

  - name: Person sichten
    aliases: [Verletzte sichten]
    entities: [verletzte Person]
    say: Sichten Sie jede Person, die Sie finden.
    steps:
      - name: Atmung prüfen
        aliases: [Atmung kontrollieren]
        entities: [verletzte Person, Wärmebildkamera]
        say: Beobachten Sie den Brustkorb und zählen Sie die Atemzüge.
      - name: Person ansprechen
        entities: [verletzte Person]
        say: Sprechen Sie die Person an und achten Sie auf eine Antwort.
      - name: Position markieren
        aliases: [Bake absetzen]
        entities: [verletzte Person]
        say: Setzen Sie neben der Person eine Bake ab.

  - name: Ladung sichern
    at: Bucht 3
    entities: [Lkw]
    say: Sichern Sie die Ladung des Lkw.
    steps:
      - name: Fässer zählen
        entities: [Fässer]
        say: Zählen Sie die Fässer auf der Fahrbahn.
      - name: Gefahrzettel ablesen
        aliases: [Gefahrzettel lesen]
        entities: [Gefahrzettel, Fässer]
        say: Lesen Sie die Nummer auf dem Gefahrzettel eines Fasses ab.
      - name: Lache verfolgen
        aliases: [Leck suchen]
        entities: [Lache, Fässer]
        say: Folgen Sie der Lache von ihrer Quelle bis zu ihrem Rand.
      - name: Abfluss abdecken
        aliases: [Abfluss abdichten]
        entities: [Abfluss]
        say: Legen Sie die Matte über den Abfluss.

  - name: Zugang freimachen
    aliases: [Weg freimachen]
    at: Bucht 2
    say: Machen Sie einen Zugang für den Rettungstrupp frei.
    steps:
      - name: Paletten wegschieben
        aliases: [Paletten schieben, Paletten wegräumen]
        entities: [Paletten]
        say: Schieben Sie die Paletten an die Südwand.
      - name: Fluchttür öffnen
        aliases: [Fluchttür aufmachen]
        at: Querstollen
        entities: [Fluchttür]
        say: Drücken Sie die Stange und öffnen Sie die Fluchttür.
      - name: Rettungstrupp führen
        at: Querstollen
        entities: [Rettungstrupp]
        say: Führen Sie den Rettungstrupp zu den Verletzten.

# The names are those of `tunnel`, so one planner serves both languages.
commands:
  - name: drive
    sentences: ["fahr {distance} {direction}"]
    slots:
      direction: {choices: {forward: [vorwärts], back: [rückwärts]}, ask: "Vorwärts oder rückwärts?"}
      distance: {unit: m, min: 0.05, max: 300}
  - name: turn
    sentences: ["dreh [{angle}] nach {direction}"]
    slots:
      direction: {choices: {left: [links], right: [rechts]}, ask: "Nach links oder nach rechts?"}
      angle: {unit: deg, min: 1, max: 360, default: 90}
  - name: go_to
    sentences: ["fahr zu {place}"]
    slots: {place: {from: places}}
  - name: approach
    sentences: ["fahr zu {thing}"]
    slots: {thing: {from: entities}}
  - name: inspect
    sentences: ["(prüfe|durchsuche|miss) {thing}", "lies {thing} ab"]
    slots: {thing: {from: entities}}
  - name: find
    sentences: ["(suche|finde) {thing}"]
    slots: {thing: {from: entities}}
  - name: open
    sentences: ["öffne {thing}", "mach {thing} auf"]
    slots: {thing: {from: entities}}
  - name: close
    sentences: ["schließe {thing}", "(mach|dreh) {thing} zu"]
    slots: {thing: {from: entities}}
  - name: push
    sentences: ["schiebe {thing} [weg]"]
    slots: {thing: {from: entities}}
    confirm: always
  - name: lights
    sentences: ["schalte das Licht {state}"]
    slots: {state: {choices: {on: [an], off: [aus]}, ask: "An oder aus?"}}
  - name: picture
    sentences: ["mach ein Foto [(von|vom) {thing}]"]
    slots: {thing: {from: entities, optional: true}}
