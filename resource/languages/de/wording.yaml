# The robot's German sentences. A settings file may replace any of them under `wording`. Each
# question has words of the robot's own, so that its echo differs from a person's repeat.

confirm: Sagten Sie {words}?
offer: Sagten Sie {words} oder {other}?
within: Was kam nach {words}?
repeat: Wiederholen Sie?
safety: Sagten Sie {word}?
resolved: Verstanden, {words}.
safety_resolved: Bestätigt, {word}.
safety_unconfirmed: Ich habe vielleicht {word} gehört, bekam aber keine Bestätigung.
gave_up: Das habe ich leider nicht verstanden.
dropped: Den vorigen Auftrag führe ich nicht aus.
withdrawn: Der Auftrag ist zurückgenommen.
for_another: Ich nehme an, der Auftrag gilt {name}.
for_me: Gilt der Auftrag mir?
is_order: "Lautet der Auftrag: {words}?"
which_order: "Lautet der Auftrag: {words}, oder {other}?"
ask_m: Wie weit?
ask_deg: Wie viel Grad?
ask_s: Wie lange?
ask_percent: Wie viel Prozent?
ask_count: Wie viele?
ask_places: Welcher Ort?
ask_entities: Welcher Gegenstand?
ask_tasks: Welche Aufgabe?
ask_choice: Was gilt für {what}?
ask_which: "Was gilt für {what}: {options}?"
ask_among: "Was davon: {options}?"
either: "{words} oder {other}"
cannot: Das kann ich nicht.
unknown_words: Für {words} habe ich keinen Befehl.
unknown_name: Ich kenne {words} nicht.
too_high: "{words} kann ich nicht. Es gehen höchstens {limit}."
too_low: "{words} kann ich nicht. Es müssen mindestens {limit} sein."
not_whole: "{words} kann ich nicht. Ich brauche eine ganze Zahl."
forbidden: Für ein Verbot habe ich keinen Befehl.
less_than: weniger als
more_than: mehr als
step: "{cue}: {step}."
step_again: "Noch einmal: {step}."
step_check: Ist dieser Schritt erledigt?
guide_done: Das war der letzte Schritt.
guide_stopped: Ich beende die Anleitung.
first: Zuerst
next: Als Nächstes
finally: Zum Schluss
changeover: Jetzt
conjunctive: Und dann
