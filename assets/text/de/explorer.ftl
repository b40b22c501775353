### Model-translated from ../en/explorer.ftl.

explorer-title = Erkunden
explorer-source = Gezählte Partien
explorer-tournaments = Turniere
explorer-own = Meine Partien
explorer-imported = Aus Dateien
explorer-credit = WTHOR-Partien der Fédération Française d’Othello
explorer-standard-only = Turnierpartien gibt es nur für Standard 8×8.
explorer-rare = Zu wenige Partien kamen bis hierher.
explorer-failed = Die Partien konnten nicht geladen werden.
explorer-import = Datei mit Partien öffnen
explorer-explore = Diese Partien erkunden
explorer-move = Zug
explorer-score = Wert
explorer-games = Partien
explorer-results = Ergebnis
explorer-bar = Schwarz gewann { $black } %, { $drawn } % endeten unentschieden, Weiß gewann { $white } %
explorer-everyone = Alle Personen
explorer-found =
    { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
explorer-games-title = Personen und Partien
explorer-player = Person
explorer-opponent = Du oder ein anderer Name
explorer-color = Farbe dieser Person
explorer-either = Beide
explorer-reached =
    { $count } { $count ->
        [one] Partie erreicht
       *[other] Partien erreichen
    } diese Stellung.
explorer-show = Züge zeigen
