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
