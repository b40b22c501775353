### Model-translated from ../en/study.ftl.

place-study = Studieren
study-welcome = Lerne aus jeder Partie
study-bring = Bring eine beliebige Partie mit oder spiel Züge auf diesem Brett. Die Auswertung sagt dir in Worten, wo sie gewonnen und verloren wurde.
study-stalled = Deine Partie bleibt erhalten, ebenso alles, was bisher gefunden wurde.
study-move = { $number }. { $move }
study-first = Zum Anfang
study-back = Voriger Zug
study-next = Nächster Zug
study-last = Zum Ende
study-rejoin = Zurück zur Partie
study-time-left = Restzeit
moves-judged = { $color } { $move }: { $verdict }

review-title = Auswertung
review-checking = Wird genauer geprüft …
review-invitation = Sieh, wo diese Partie gewonnen und verloren wurde, und warum.
review-start = Partie auswerten
review-running = Jeder Zug wird geprüft …
review-progress = { $done } von { $total }
review-cancelled = Die Auswertung ist angehalten
review-stop = Anhalten
review-resume = Fortsetzen
review-reading = Je dunkler die Grafik, desto besser für Schwarz. Tippe darauf, um zu einem Zug zu springen.
review-done = So lief die Partie
review-first-moment = Zeig es mir
review-moments = Entscheidende Momente
review-graph = Grafik der Partie
review-accuracy = genau
review-accuracy-of = Genauigkeit von { $color }
review-percent = { $number } %
review-not-yet = Dieser Zug ist noch nicht ausgewertet.
review-forced = Es gab keinen anderen Zug.
review-given = Vorgegeben
review-dealt = Dieser Zug war als Teil der Eröffnung vorgegeben und wird daher nicht beurteilt.
review-why = Warum?
review-better = Bessere Zugfolge
review-other-line = Andere Zugfolge
review-uncovered = Die Auswertung umfasst diese Züge nicht.
review-this-line = Züge auswerten

review-mark-better = Besser
review-mark-idea = Das Problem
review-mark-played = Gespielt
review-mark-tried = Dein Versuch
review-mark-found = Guter Zug
review-mark-merit = Was er bewirkt
review-mark-told = Hier hinschauen
review-mark-step = Zug { $number } der Zugfolge

retry-title = Neuer Versuch
retry-all = Aus Fehlern lernen
retry-prompt = { $color } hat hier { $move } gespielt. Findest du einen besseren Zug?
retry-pending = { $move } wird geprüft …
retry-right = Gut gesehen!
retry-best = Das ist der beste Zug.
retry-good = Das ist etwa so gut wie der beste Zug, { $move }.
retry-rescue = Das gewinnt die Partie, auch wenn { $move } noch stärker ist.
retry-wrong = Nicht ganz
retry-same = { $move } ist der Zug aus der Partie. Versuch einen anderen.
retry-another = Versuch einen anderen Zug.
retry-answer = Lösung zeigen
retry-next = Nächster Fehler
retry-place = { $number } von { $total }
retry-closer = Besser, aber nicht ganz
retry-improved = { $move } ist besser als { $mistake }, aber es gibt einen stärkeren Zug.
retry-shown = Die Lösung ist { $move }
retry-finish = Fertig
retry-leave = Zurück

analysis-title = Analyse
analysis-move-first = { $move }.{" "}
analysis-note-after = {"."} { $note }
analysis-leads = { $color } steht um { $number } besser
analysis-even = Ausgeglichen
analysis-wins = { $color } siegt mit +{ $number }
analysis-drawn = Unentschieden bei bestem Spiel
analysis-estimate = geschätzt
analysis-probable = wahrscheinlich
analysis-exact = exakt
analysis-depth =
    geschätzt, { $count } { $count ->
        [one] Zug
       *[other] Züge
    } tief
analysis-mark = Wert { $value }, { $certainty }
analysis-deeper = Tiefer
analysis-best-line = Beste Zugfolge
analysis-play = Ab hier spielen
analysis-next = Nächster Zug der Partie

overlay-stable = Sicher
overlay-frontier = Front
overlay-mobility = Mobilität
overlay-people = Was andere spielen
overlay-about-stable = Steine, die sich nie mehr umdrehen lassen: Schwarz { $black }, Weiß { $white }.
overlay-about-frontier = Steine, die ein leeres Feld berühren: Schwarz { $black }, Weiß { $white }.
overlay-about-mobility = Züge: Schwarz { $black }, Weiß { $white }. Ringe zeigen die von { $other }.
overlay-about-people = Wie oft Menschen deiner Spielstärke jeden Zug wählen würden.
overlay-chance = { $percent } % der Menschen würden hier setzen
overlay-reply = Die Gegenseite könnte hier setzen

editor-title = Stellung bearbeiten
editor-place = Setzen
editor-empty = Leer
editor-turn = Am Zug
editor-most = Mehr Steine
editor-fewest = Weniger
editor-clear = Brett leeren
editor-reset = Normaler Start
editor-undo = Zurück
editor-done = Fertig
