### Model-translated from ../en/seats.ftl.

player-friend = Amico
player-opponent = Avversario
player-named-you = { $name } (tu)
against-friend = Contro un amico
against-character = Contro { $name }
against-person = Contro { $name }
against-opponent = Contro un avversario senza nome
games-by-link = Via link
games-imported = Importata

by-link-start = Gioca con un amico via link
by-link-short = Via link
by-link-about = Dopo ogni mossa mandi un link, con qualsiasi app di messaggi, e il tuo amico te ne rimanda uno. Niente aiuti fino alla fine.
by-link-no-clock = Una partita via link si gioca senza orologio.
by-link-name = Nome del tuo amico (facoltativo)
by-link-move-first = Muovi, poi manda il link
by-link-send-move = Manda la tua mossa
by-link-send-invitation = Manda l’invito
by-link-send-result = Manda il risultato
by-link-again = Rimanda il link
by-link-how = Manda questo link al tuo amico. Mostra la partita com’è adesso.
by-link-handover = Dopo averlo copiato o condiviso, su questo dispositivo non si potrà più giocare con il { $color }.
by-link-unsent = Ora tocca al tuo amico
by-link-waiting = In attesa del link del tuo amico
by-link-lost = Vince il tuo amico
by-link-resign = Vince il tuo amico. Non si può annullare.
by-link-row-unsent = Ancora da inviare
by-link-row-unsent-result = Risultato da inviare
by-link-row-waiting = In attesa di risposta

by-link-own = Questo è il tuo link. Mandalo al tuo amico.
by-link-old = Questo link è vecchio. Ecco la partita com’è adesso.
by-link-crossed = Avete abbandonato tutti e due. Tu l’hai fatto prima, quindi vince il tuo amico.
by-link-contradiction = Questo link non corrisponde a questa partita. Non è cambiato nulla.
by-link-unplayed = Questo link contiene mosse a tuo nome che non sono state fatte qui.
by-link-played = Le ho fatte io
by-link-damaged = Questo link è danneggiato o incompleto. Fattelo rimandare.
