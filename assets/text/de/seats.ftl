### Model-translated from ../en/seats.ftl.

player-friend = Gegenüber
player-opponent = Gegenseite
player-named-you = { $name } (du)
against-friend = Unter Freunden
against-character = Gegen { $name }
against-person = Gegen { $name }
against-opponent = Gegen unbekannt
games-by-link = Per Link
games-imported = Importiert

by-link-start = Mit Freunden per Link spielen
by-link-short = Per Link
by-link-about = Nach jedem Zug schickst du mit einem beliebigen Messenger einen Link und bekommst einen zurück. Tipps sind bis zum Ende aus.
by-link-no-clock = Eine Partie per Link wird ohne Uhr gespielt.
by-link-name = Name deines Gegenübers (freiwillig)
by-link-move-first = Erst setzen, dann den Link senden
by-link-send-move = Deinen Zug senden
by-link-send-invitation = Einladung senden
by-link-send-result = Ergebnis senden
by-link-again = Link noch mal senden
by-link-how = Schick diesen Link deinem Gegenüber. Er zeigt die Partie, wie sie jetzt steht.
by-link-handover = Sobald du ihn kopierst oder teilst, lässt sich { $color } auf diesem Gerät nicht mehr spielen.
by-link-unsent = Jetzt kommt dein Gegenüber
by-link-waiting = Warten auf den Antwort-Link
by-link-lost = Dein Gegenüber gewinnt
by-link-resign = Dein Gegenüber gewinnt. Das lässt sich nicht rückgängig machen.
by-link-row-unsent = Noch nicht gesendet
by-link-row-unsent-result = Ergebnis noch nicht gesendet
by-link-row-waiting = Warten auf Antwort

by-link-own = Das ist dein eigener Link. Schick ihn deinem Gegenüber.
by-link-old = Dieser Link ist alt. So steht die Partie jetzt.
by-link-crossed = Ihr habt beide aufgegeben. Du zuerst, also gewinnt dein Gegenüber.
by-link-contradiction = Dieser Link passt nicht zu dieser Partie. Es wurde nichts geändert.
by-link-unplayed = Dieser Link enthält Züge für dich, die nicht hier gespielt wurden.
by-link-played = Das war ich
by-link-damaged = Dieser Link ist beschädigt oder abgeschnitten. Lass ihn dir noch mal schicken.
