### Model-translated from ../en/walk.ftl.

walk-begin = Guidami
walk-leave = Le mosse
walk-waiting = Tra un attimo vedrai dove la partita ha avuto una svolta, e potrai riprovare quelle mosse.
walk-accuracy = Precisione: { $number }%
walk-start = Rigioca i punti chiave
walk-next = Avanti
walk-moment = Torniamo alla mossa { $number }
walk-question = Qui hai giocato { $move }. C’è una mossa migliore: riesci a trovarla sulla scacchiera?
walk-why-not = Perché non { $move }?
walk-best = La tua perla: la mossa { $number }
walk-habit = Una cosa su cui lavorare
walk-habit-cost =
    { $count ->
        [one] La tua mossa è costata circa { $discs } pedine.
       *[other] { $count } mosse di questo tipo ti sono costate circa { $discs } pedine.
    }
walk-habit-recurs = Capita anche in altre tue partite.
walk-puzzles = Risolvi i problemi
walk-play-on = Continua da qui
walk-end = Ecco la tua partita
walk-no-habit = Qui non spicca nessun errore ricorrente. Ora l’allenamento migliore è un’altra partita.
walk-to-play = Torna a giocare
