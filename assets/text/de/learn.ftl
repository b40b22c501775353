### Model-translated from ../en/learn.ftl.

place-learn = Lernen
learn-offer = Neu hier? Reversi in 1 Minute
learn-practise = Lektion: { $lesson }
learn-done = { $done } von { $all } geschafft
learn-ticked = Geschafft
learn-picture = Die erste Stellung der Lektion
learn-back = Zurück zu „Lernen“
learn-step = Übung { $step } von { $steps }
learn-next = Weiter
learn-play = Partie spielen
learn-unavailable = Das konnte nicht geladen werden. Prüf deine Verbindung und versuch es noch mal.
learn-taken = Auf { $square } liegt schon ein Stein. Wähle ein leeres Feld.
learn-traps-nothing = { $square } schließt nichts ein. Zwischen dem neuen Stein und einem deiner Steine muss lückenlos eine Reihe der anderen Farbe liegen.
learn-hinted = { $question } Versuch { $square }.
learn-watch = Schau, wie es ausgeht …
learn-last-move = { $color } { $move }.
learn-last-pass = { $color } hat keinen Zug und passt.

learn-mark-wrong = Falscher Zug
learn-mark-stable = Für immer sicher
learn-mark-x = X-Feld
learn-mark-c = C-Feld
learn-mark-flipped = Umgedreht
learn-mark-hole = Noch zu füllen
learn-mark-reply = Ein Zug für Weiß

puzzle-title = Rätsel
puzzle-rating = Deine Wertung: { $rating }
puzzle-record = Wertung { $rating } · { $solved } gelöst
puzzle-daily = Tagesrätsel
puzzle-daily-about = Für alle dasselbe
puzzle-daily-done = Gelöst! Morgen gibt es ein neues Rätsel.
puzzle-daily-streak =
    { $count } { $count ->
        [one] Tag
       *[other] Tage
    } in Folge
puzzle-mistakes = Deine Fehler
puzzle-mistakes-about = Werte eine Partie aus, dann landen sie hier
puzzle-mistakes-open = { $count } zu verbessern
puzzle-mistakes-none = Spiel eine Partie gegen den Computer und werte sie aus. Deine Fehler kommen dann als Rätsel hierher.
puzzle-mistakes-mended = Du hast alle Fehler verbessert. Werte noch eine Partie aus, um weitere zu finden.
puzzle-solution = Lösung
puzzle-next = Nächstes Rätsel
puzzle-another = Noch eins
puzzle-again = Noch mal spielen
puzzle-more = Mehr Rätsel

puzzle-ask-win = Du spielst { $you }. Nur ein Zug gewinnt. Findest du ihn?
puzzle-ask-draw = Du spielst { $you }. Nur ein Zug rettet das Unentschieden. Findest du ihn?
puzzle-ask-improve = In dieser Partie hattest du { $you } und hast { $square } gespielt. Finde einen besseren Zug.
puzzle-fewest = { $question } Wer weniger Steine hat, gewinnt.
puzzle-hint = Tipp: Es ist eines der beiden Felder { $squares }
puzzle-judging = Mal sehen …
puzzle-good = Guter Zug!
puzzle-go-on = Du bist dran. Spiel bis zum Ende.
puzzle-wrong-loss =
    Nicht { $square }. Bei bestem Spiel gewinnt { $color } jetzt mit { $count } { $count ->
        [one] Stein
       *[other] Steinen
    } Abstand.
puzzle-wrong-draw = Nicht { $square }. { $color } kann jetzt ein Unentschieden halten.
puzzle-wrong-improve = Nicht { $square }. Schau, wie { $color } antwortet, und such dann etwas Besseres.
puzzle-solved-win = Gelöst! Du gewinnst { $yours } zu { $theirs }.
puzzle-solved-draw = Gelöst! Du hast das Unentschieden gerettet, mit je { $yours } Steinen.
puzzle-solved-improve = Gelöst! Das ist besser als { $square }.
puzzle-shown = Die Lösung: { $moves }
puzzle-note-hinted = Du hast einen Tipp genutzt. Die Lösung ändert deine Wertung daher nicht.
puzzle-note-first-try = Für deine Wertung zählt nur der erste Versuch.
puzzle-note-given-up = Du hast die Lösung gesehen. Der Tag zählt daher nicht für deine Serie.
puzzle-note-uncounted = Du hast die Lösung gesehen, daher zählt das Rätsel nicht.
