# Stock wordings of each act in German, set by judgement. The English file explains each list.

parts:
  can_you: (?:kannst|könnt|können|könntest|könntet|könnten|würdest|würden) (?:du|ihr|sie)

in_words:
  trouble: |-
    (?:kann|können|konnte|komme|kommen|lässt) (?:\w+ ){0,4}?nicht
    |(?:geht|funktioniert|reagiert|öffnet|bewegt sich|startet) nicht|nicht möglich|klemmt|blockiert
    |versperrt|ausgefallen|defekt|kaputt|festgefahren|stecke fest|probleme?|störung
    |zu (?:eng|schwer|heiß|heiss|dunkel|steil|hoch|tief|schmal)|kein (?:signal|durchkommen)
    |keine verbindung|(?:akku|batterie) (?:\w+ ){0,2}?(?:leer|schwach)
  wait: |-
    (?<!im )moment$|^(?:\w+ )?(?:einen )?(?:moment|augenblick)|eine sekunde
    |^(?:\w+ )?(?:warte|wartet|warten sie)(?! auf)|^(?:\w+ )?warten$
  negated: nicht|nie|noch|fast|wenn|sobald|falls|bis
  request: |-
    <can_you>|bitte|sollst|sollt|musst|müsst|lass uns
    |(?:brauche|bräuchte|brauchen|möchte|benötige|hätte gerne?)
  done: fertig|erledigt|abgeschlossen|beendet|angekommen|geschafft|ausgeführt$
  say again: '^(?:\w+ )?(?:wiederholen sie|wie bitte|bitte wiederholen)(?: \w+)?$'
  receipt: (?<!nicht )verstanden|mitgehört|wird gemacht|mache? ich|danke|alles klar
  praise: gut gemacht|gute arbeit|sehr gut|danke|prima|super
  suggests: wie wäre es|am besten
  polar: ^(?:\w+ )?(?:ja|jawohl|nein|nee|negativ|positiv|genau)
  tag: (?<!ist )(?<!so )(?<! ja )(?<=\S )(?:richtig|korrekt|oder|oder nicht|ne|ja)$
  marked question: frage
  marked order: \w*(?:auftrag|befehl|aufgabe)|für (?:sie|dich|euch)(?! zur info)
  offer: (?:soll|sollen|darf|kann|können) (?:ich|wir)
  mal: mal|einmal|erstmal|nochmal
  you: du|ihr|sie|euch|dich|deine?[mnr]?|eure[mnr]?
  to me: mir|uns

in_shape:
  order: |-
    <can_you> (?:\S+ )*?VERB
    |^(?:FILLER |noch |bitte )*(?:NUM UNIT )(?:nach )?(?:DIR|zurück|vor|weiter)$
  finished: |-
    (?:habe|haben|bin|sind|ist|wurde|wurden) (?:\S+ ){0,6}?PAST|^(?:NOUN |NUM )*PAST$
    |(?:ist|sind) (?:jetzt )?(?:zu|auf|an|aus)$|bin (?:jetzt )?(?:am|an|im|in|bei|beim)
  under way: (?:ich|wir) VERB|(?<=\S )VERB (?:ich|wir)|werde|werden|unterwegs|bin (?:dabei|auf dem)
  statement: ist|sind|war|waren|bin|hat|habe|haben|ich|wir|er|es
