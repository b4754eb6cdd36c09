# An invented warehouse robot that is told what to do in German.
language: de
places: [Regal 4, Regal 14, Laderampe, {name: Ladestation, aliases: [Dock]}, Halle A, Halle B]
entities: [{name: Gabel}, blaue Kiste, rote Kiste, Rolltor, Schiebetor]
commands:
  - name: fahren
    sentences: ["fahre {strecke} {richtung}"]
    slots:
      richtung: {choices: [vorwärts, rückwärts]}
      strecke: {unit: m, min: 0.1, max: 40}
  - name: hinfahren
    sentences: ["fahre zu {ort}"]
    slots: {ort: {from: places}}
  - name: heben
    sentences: ["hebe die Gabel um {höhe} an"]
    slots: {höhe: {unit: m, min: 0.01, max: 3, ask: "Wie hoch?"}}
  - name: bringen
    sentences: ["bringe {ding} zu {ort}"]
    slots: {ding: {from: entities}, ort: {from: places}}
  - name: verriegeln
    sentences: ["verriegle {ding}", "{ding} verriegeln"]
    slots: {ding: {from: entities}}
    confirm: always
  - name: hupen
    sentences: ["hupe {anzahl} mal", hupen]
    slots: {anzahl: {unit: count, min: 1, max: 5, default: 1}}
  - name: blinker
    sentences: ["schalte das Blinklicht {zustand}"]
    slots: {zustand: {choices: [an, aus]}}
  - name: tempo
    sentences: ["setze das Tempo auf {anteil}"]
    slots: {anteil: {unit: percent, min: 5, max: 100}}
