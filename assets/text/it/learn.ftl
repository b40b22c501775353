### Model-translated from ../en/learn.ftl.

place-learn = Impara

learn-offer = Non conosci Reversi? Imparalo in un minuto
learn-practise = Lezione: { $lesson }
learn-done = Progressi: { $done } su { $all }
learn-ticked = Fatto
learn-picture = La prima posizione della lezione
learn-back = Torna alle lezioni
learn-step = Esercizio { $step } di { $steps }
learn-next = Avanti
learn-play = Gioca una partita
learn-unavailable = Caricamento non riuscito. Controlla la connessione e riprova.
learn-taken = In { $square } c’è già una pedina. Scegli una casella vuota.
learn-traps-nothing = { $square } non chiude nulla. Tra la tua nuova pedina e un’altra delle tue deve esserci una fila dell’altro colore, senza spazi vuoti.
learn-hinted = { $question } Prova { $square }.
learn-watch = Guarda come finisce…
learn-last-move = { $color } { $move }.
learn-last-pass = Il { $color } non ha mosse e passa.

learn-mark-wrong = Mossa sbagliata
learn-mark-stable = Al sicuro per sempre
learn-mark-x = Casella X
learn-mark-c = Casella C
learn-mark-flipped = Girata
learn-mark-hole = Ancora da riempire
learn-mark-reply = Una mossa del Bianco

puzzle-title = Problemi
puzzle-rating = Il tuo punteggio: { $rating }
puzzle-record =
    Punteggio { $rating } · { $solved } { $solved ->
        [one] risolto
       *[other] risolti
    }
puzzle-daily = Problema del giorno
puzzle-daily-about = Uguale per tutti
puzzle-daily-done = Risolto! Domani c’è un nuovo problema.
puzzle-daily-streak =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni di fila
    }
puzzle-mistakes = I tuoi errori
puzzle-mistakes-about = Rivedi una partita e li ritrovi qui
puzzle-mistakes-open = { $count } da correggere
puzzle-mistakes-none = Gioca una partita contro il computer, poi rivedila. I tuoi errori torneranno qui come problemi.
puzzle-mistakes-mended = Hai corretto tutti gli errori. Rivedi un’altra partita per trovarne altri.
puzzle-solution = Soluzione
puzzle-next = Prossimo problema
puzzle-another = Ancora uno
puzzle-again = Rigiocalo
puzzle-more = Altri problemi

puzzle-ask-win = Hai il { $you }. Una sola mossa vince. Riesci a trovarla?
puzzle-ask-draw = Hai il { $you }. Una sola mossa salva il pareggio. Riesci a trovarla?
puzzle-ask-improve = In questa partita avevi il { $you } e hai giocato { $square }. Trova una mossa migliore.
puzzle-fewest = { $question } Vince chi ha meno pedine.
puzzle-hint = Aiuto: è una di queste due: { $squares }
puzzle-judging = Vediamo…
puzzle-good = Bella mossa!
puzzle-go-on = Tocca a te. Gioca fino alla fine.
puzzle-wrong-loss =
    { $square } non va bene. Giocando al meglio, ora il { $color } vince di { $count } { $count ->
        [one] pedina
       *[other] pedine
    }.
puzzle-wrong-draw = { $square } non va bene. Ora il { $color } può costringerti al pareggio.
puzzle-wrong-improve = { $square } non va bene. Guarda come risponde il { $color }, poi cerca di meglio.
puzzle-solved-win = Risolto! Vinci { $yours } a { $theirs }.
puzzle-solved-draw = Risolto! Hai salvato il pareggio, { $yours } pedine a testa.
puzzle-solved-improve = Risolto! Questa è migliore di { $square }.
puzzle-shown = La soluzione: { $moves }

puzzle-note-hinted = Hai chiesto un aiuto, quindi risolverlo non cambia il tuo punteggio.
puzzle-note-first-try = Per il punteggio conta solo il primo tentativo.
puzzle-note-given-up = Hai visto la soluzione, quindi oggi non conta per la tua serie.
puzzle-note-uncounted = Hai visto la soluzione, quindi questo problema non conta.
