### Model-translated from ../en/finish.ftl.

finish-first-win = La tua prima vittoria contro { $name }!
finish-wipe-out = Cappotto: tutte le pedine!
finish-margin =
    { $count ->
        [one] Per una pedina
       *[other] Per { $count } pedine
    }
finish-close = C’è mancato poco.
finish-lost = Sarà per la prossima volta.
finish-rating = Il tuo punteggio
finish-provisional = Punteggio provvisorio
finish-helped = Con aiuti: niente punteggio
finish-unrated = Senza punteggio
finish-look = Vediamo com’è andata la partita.
finish-best = La tua scelta migliore è stata { $move }, alla mossa { $number }.
finish-moment = Una scelta ha pesato più di tutte: { $move }, alla mossa { $number }.
finish-both = La tua mossa migliore: { $best }. Ha pesato la svista { $move }, alla mossa { $number }.
finish-share = Condividi il risultato
finish-save = Salva immagine
finish-copy = Copia link

boast-won = Ho battuto { $name }
boast-lost = Ho perso contro { $name }
boast-drew = Ho pareggiato con { $name }

boast-game = Reversi ({ $variant })
boast-me = Io

agenda-title = Oggi
agenda-daily = Problema di oggi
agenda-new = Nuovo
agenda-streak =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni di fila
    }
agenda-practice = Allenamento
agenda-nothing-due = Niente da fare
agenda-due = { $count } per oggi
